//! Looks trees up by their set of piles and their size.

use super::{forest::Tree, search::Piles, size::Size};

const NO_TREE: Tree = Tree::MAX;

/// A chained hash table that may answer with too many trees, never too few.
pub(super) struct Index {
    buckets: Vec<Bucket>,
    next_in_bucket: Vec<Tree>,
}

#[derive(Clone, Copy)]
struct Bucket {
    first: Tree,
    /// Each tree in it sets one bit, by its hash, which turns away nearly all vain look-ups.
    marks: u32,
}

impl Index {
    pub fn new(bucket_bits: u32) -> Self {
        let empty = Bucket { first: NO_TREE, marks: 0 };
        Self { buckets: vec![empty; 1 << bucket_bits], next_in_bucket: Vec::with_capacity(128) }
    }

    fn bucket_and_mark(&self, piles: Piles, size: impl Size) -> (usize, u32) {
        let hash = (size.hash() ^ (piles as u64) << 36).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash >> 43) as usize & (self.buckets.len() - 1), 1 << (hash >> 59))
    }

    /// Adds a run of trees from `first`, which must come after all earlier ones.
    pub fn extend(&mut self, piles: Piles, first: Tree, sizes: impl Iterator<Item = impl Size>) {
        self.next_in_bucket.resize(first as usize, NO_TREE);
        for (size, tree) in sizes.zip(first..) {
            let (bucket, mark) = self.bucket_and_mark(piles, size);
            let bucket = &mut self.buckets[bucket];
            self.next_in_bucket.push(bucket.first);
            *bucket = Bucket { first: tree, marks: bucket.marks | mark };
        }
    }

    pub fn may_hold(&self, piles: Piles, size: impl Size) -> bool {
        let (bucket, mark) = self.bucket_and_mark(piles, size);
        self.buckets[bucket].marks & mark != 0
    }

    pub fn candidates(&self, piles: Piles, size: impl Size) -> impl Iterator<Item = Tree> {
        let (bucket, mark) = self.bucket_and_mark(piles, size);
        let Bucket { first, marks } = self.buckets[bucket];
        let next = |&tree: &Tree| Some(self.next_in_bucket[tree as usize]).filter(|&next| next != NO_TREE);
        std::iter::successors((marks & mark != 0).then_some(first), next)
    }
}
