//! Hands out items in dependency order.

/// Items that are handed out once each, by index.
pub struct Pool<T>(Vec<Option<T>>);

impl<T> Pool<T> {
    pub fn new(items: Vec<T>) -> Pool<T> {
        Pool(items.into_iter().map(Some).collect())
    }

    pub fn take(&mut self, indices: impl IntoIterator<Item = usize>) -> Vec<T> {
        indices.into_iter().filter_map(|index| self.0[index].take()).collect()
    }
}
