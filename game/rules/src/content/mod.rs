pub mod ability;
pub mod balance;
pub mod enemy;
pub mod stat;
