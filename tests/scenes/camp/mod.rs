//! The camp's services.
