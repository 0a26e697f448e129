//! Structural comparison of subtrees, ignoring source positions.

use std::collections::HashSet;

use crate::fields::Value;
use crate::list::List;
use crate::tree::Node;

impl<'t> Node<'t> {
    /// Returns whether the subtrees at `self` and `other` have the same structure, names and values. Source positions
    /// are ignored.
    pub fn is_like(self, other: Node<'_>) -> bool {
        self.find_first_difference(other).is_none()
    }

    /// Returns the first pair of corresponding nodes, in preorder, at which the subtrees at `self` and `other`
    /// differ. Returns `None` if [`is_like`](Self::is_like) is true.
    pub fn find_first_difference<'u>(self, other: Node<'u>) -> Option<(Self, Node<'u>)> {
        let mut comparator = Comparator { pending_pairs: vec![(self, other)] };
        let mut visited_shared_pairs = HashSet::new();
        while let Some((left, right)) = comparator.pending_pairs.pop() {
            if left.is_shared() && !visited_shared_pairs.insert((left.id(), right.id())) {
                continue;
            }
            // The fields are pushed in reverse, so that the first child is popped first.
            let mut field_pairs = left.iter_fields().rev().zip(right.iter_fields().rev());
            if left.kind() != right.kind()
                || !field_pairs.all(|((_, left), (_, right))| comparator.compare_values(left, right))
            {
                return Some((left, right));
            }
        }
        None
    }
}

/// Compares one level of two subtrees at a time.
struct Comparator<'t, 'u> {
    /// A stack of the node pairs that remain to be compared.
    pending_pairs: Vec<(Node<'t>, Node<'u>)>,
}

impl<'t, 'u> Comparator<'t, 'u> {
    /// Returns whether `left` and `right` are equal apart from their child nodes, which it adds to `pending_pairs`.
    fn compare_values(&mut self, left: Value<'t>, right: Value<'u>) -> bool {
        match (left, right) {
            (Value::Node(left), Value::Node(right)) => {
                self.pending_pairs.push((left, right));
                true
            }
            (Value::List(left), Value::List(right)) => self.compare_lists(left, right),
            (Value::Lists(left), Value::Lists(right)) => {
                left.len() == right.len() && left.zip(right).all(|(left, right)| self.compare_lists(left, right))
            }
            (Value::Name(left), Value::Name(right)) | (Value::EnumConstant(left), Value::EnumConstant(right)) => {
                left == right
            }
            (Value::Flag(left), Value::Flag(right)) => left == right,
            (Value::Keywords(left), Value::Keywords(right)) => left == right,
            (Value::Literal(left), Value::Literal(right)) => left.value() == right.value(),
            (Value::Absent, Value::Absent) => true,
            _ => false,
        }
    }

    /// Returns whether `left` and `right` have the same length, and adds their items to `pending_pairs`.
    fn compare_lists(&mut self, left: List<'t, Node<'t>>, right: List<'u, Node<'u>>) -> bool {
        self.pending_pairs.extend(left.iter().zip(right).rev());
        left.len() == right.len()
    }
}
