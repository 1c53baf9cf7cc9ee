//! Boards to order.
