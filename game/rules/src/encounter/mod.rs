//! A realm's trial: how it starts, advances and pays.

mod hold;
