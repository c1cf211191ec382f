//! What is drawn, and at what cost.
