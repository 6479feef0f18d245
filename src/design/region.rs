//! A rectangle of the field, and the tiles in it.

use itertools::Itertools;

use crate::level::{Castle, Cell, Tile, write_row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The top left cell.
    pub corner: Cell,
    pub rows: usize,
    pub columns: usize,
}

impl Region {
    /// The region that has `a` and `b` at opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        let corner = Cell { row: a.row.min(b.row), column: a.column.min(b.column) };
        Self { corner, rows: a.row.abs_diff(b.row) + 1, columns: a.column.abs_diff(b.column) + 1 }
    }

    /// The bottom right cell.
    pub fn last(self) -> Cell {
        Cell { row: self.corner.row + self.rows - 1, column: self.corner.column + self.columns - 1 }
    }

    pub fn contains(self, cell: Cell) -> bool {
        let (first, last) = (self.corner, self.last());
        (first.row..=last.row).contains(&cell.row) && (first.column..=last.column).contains(&cell.column)
    }

    /// Moves the region, but not past the edge of the field. Returns `None` if the region is larger than the field.
    pub fn moved(self, down: isize, right: isize, castle: &Castle) -> Option<Self> {
        let row = self.corner.row.saturating_add_signed(down).min(castle.rows().checked_sub(self.rows)?);
        let column = self.corner.column.saturating_add_signed(right).min(castle.columns().checked_sub(self.columns)?);
        Some(Self { corner: Cell { row, column }, ..self })
    }
}

/// The tiles of a region, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch(Vec<Vec<Tile>>);

impl Patch {
    pub fn of(castle: &Castle, Region { corner, rows, columns }: Region) -> Self {
        Self(castle.field()[corner.row..][..rows].iter().map(|row| row[corner.column..][..columns].to_vec()).collect())
    }

    pub fn empty(region: Region) -> Self {
        Self(vec![vec![Tile::Empty; region.columns]; region.rows])
    }

    pub fn region_at(&self, corner: Cell) -> Region {
        Region { corner, rows: self.0.len(), columns: self.0[0].len() }
    }

    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self(self.0.iter().map(|row| row.iter().rev().copied().collect()).collect())
    }

    /// A copy of the castle with this patch at `corner`. The patch must fit in the field there.
    pub fn pasted_into(&self, castle: &Castle, corner: Cell) -> Castle {
        let edited = castle.edited(|field, _, _| {
            for (row, tiles) in field[corner.row..].iter_mut().zip(&self.0) {
                row[corner.column..][..tiles.len()].copy_from_slice(tiles);
            }
        });
        edited.expect("no limit depends on where the monsters are")
    }

    /// Writes the rows as a level file does, so that a patch can be copied to and from a text editor.
    pub fn to_text(&self) -> String {
        self.0.iter().map(|row| format!("{},\n", write_row(row, '.'))).collect()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let rows: Vec<String> = ron::from_str(&format!("[{text}\n]")).ok()?;
        let tiles: Vec<Vec<Tile>> =
            rows.iter().map(|row| row.chars().map(Tile::from_symbol).collect()).collect::<Option<_>>()?;
        let is_rectangle = tiles.iter().map(Vec::len).all_equal_value().is_ok_and(|columns| columns > 0);
        is_rectangle.then_some(Self(tiles))
    }
}
