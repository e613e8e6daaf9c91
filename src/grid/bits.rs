//! The set operations that digits and cells share.

/// Defines a `Copy` set type over an item with `index` and `from_index`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $visibility:vis struct $set:ident($bits:ty) of $item:ty) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        $visibility struct $set(pub(crate) $bits);

        impl $set {
            /// The set with no members.
            $visibility const EMPTY: Self = Self(0);

            /// Whether `item` is a member.
            $visibility fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            /// The number of members.
            $visibility fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            $visibility fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The members, lowest first.
            $visibility fn iter(self) -> $crate::grid::bits::Members<Self> {
                $crate::grid::bits::Members(self)
            }

            pub(crate) fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            pub(crate) fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| <$item>::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            pub(crate) fn only(self) -> Option<$item> {
                self.first().filter(|_| self.0 & (self.0 - 1) == 0)
            }

            pub(crate) fn insert(&mut self, item: $item) {
                *self |= Self::of(item);
            }

            pub(crate) fn without(self, item: $item) -> Self {
                self - Self::of(item)
            }

            pub(crate) fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub(crate) fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub(crate) fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }
        }

        impl Iterator for $crate::grid::bits::Members<$set> {
            type Item = $item;
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $crate::grid::bits::Members<$set>;
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().map(Self::of).collect()
            }
        }

        /// The union of many sets.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }

        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}
pub(super) use bit_set;

/// An iterator over the members of a set, lowest first.
#[derive(Debug, Clone)]
#[expect(unnameable_types, reason = "callers need only its Iterator implementation")]
pub struct Members<S>(pub(super) S);
