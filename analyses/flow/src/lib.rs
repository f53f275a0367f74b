//! Flow analyses that give hsc's IL its flow types.
