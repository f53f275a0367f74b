//! End-to-end suites for hsc.
