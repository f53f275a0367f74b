//! Source files, spans and diagnostics shared by hsc's front ends.
