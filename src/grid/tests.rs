use super::{Diagonals, Layout, Regions, cell_at, parse_cell};

#[test]
fn every_cell_has_the_peers_and_houses_of_its_size() {
    for (size, peers) in [(4, 7), (6, 12), (8, 17), (9, 20)] {
        let layout = Layout::plain(size);
        assert_eq!(layout.houses().len(), 3 * size);
        for cell in layout.cells() {
            assert_eq!(layout.peers[cell].len(), peers);
            assert_eq!(layout.houses().iter().filter(|house| house.cells.contains(cell)).count(), 3);
            assert_eq!(parse_cell(&layout.name(cell), size), Ok(cell));
        }
    }
}

#[test]
fn diagonals_add_houses_and_a_board_may_lack_boxes() {
    let crossed = Layout::new(9, Regions::Boxes, Diagonals::BOTH, None);
    assert_eq!((crossed.houses().len(), crossed.peers[cell_at(9, 4, 4)].len()), (29, 32));
    let latin = Layout::new(6, Regions::None, Diagonals::default(), None);
    assert_eq!((latin.houses().len(), latin.peers[cell_at(6, 0, 0)].len()), (12, 10));
}

#[test]
fn an_area_is_whole_houses() {
    let layout = Layout::plain(9);
    assert!(layout.areas().iter().all(|area| area.cells.len() == 9 * area.houses() as usize));
    assert_eq!(layout.areas().iter().filter(|area| area.houses() == 1).count(), 27);
}
