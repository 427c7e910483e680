//! Arrays pasted from code or from its output.

use crate::support::{assert_says, read};

#[test]
fn every_language_spells_one_map() {
    for text in [
        "grid = [\n    [0, 1, 0],  # it's the top\n    [0, 0, 1],\n]\n",
        "import numpy as np\nN = 2\ng: list[list[int]] = np.array([[0, 1, 0], [0, 0, 1]])\nprint(g[0][1])\n",
        "array([[0, 1, 0],\n       [0, 0, 1]], dtype=uint8)",
        "[[0. 1. 0.]\n [0. 0. 1.]]",
        "[[False  True False]\n [False False  True]]",
        "[[np.int64(0), np.int64(1), np.int64(0)], [0, 0, 1]]",
        "((0, 1, 0), (0, 0, 1))",
        "maze = ['.#.\\n', '..#\\n']",
        "[list('.#.'), list(\"..#\")]",
        "[['.' '#' '.']\n ['.' '.' '#']]",
        "[[., #, .], [., ., #]]",
        "#define W 3\nint grid[2][W] = { /* top */\n  {0, 1, 0},\n  {0, 0, 1} // bottom\n};\n",
        "{{0.0f, 1.0f, 0.0f}, {0u, 0u, 1L}}",
        "{\".#.\", \"..#\"}",
        "vector<vector<char>> g{{'.','#','.'},{'.','.','#'}};",
        "int[][] g = new int[][] { new int[] {0, 1, 0}, new int[] {0, 0, 1} };",
        "let grid: [[u8; 3]; 2] = [[0, 1, 0], [0, 0, 1]];",
        "vec![vec![0, 1, 0], vec![0, 0, 1]]",
    ] {
        assert_eq!(read(text), ".#./..#", "{text}");
    }
}

#[test]
fn faults_name_their_place() {
    for (text, parts) in [
        ("g = [[0, 1],\n [0]]", ["line 2", "too short"]),
        ("g = [[0, 1],\n [0, 7]]", ["line 2, column 6", "unknown tile \"7\""]),
        ("g = [[0, 1],\n [0, 1]", ["line 2", "cut short"]),
        ("[[0 0 ... 0 0]\n ...\n [0 0 ... 0 0]]", ["line 1, column 7", "numpy.save"]),
        ("g = [[0] * 5 for _ in range(3)]", ["line 1, column 10", "written out"]),
        ("g = [[0, 1]]\nh = [[1, 0]]", ["line 2, column 5", "second array"]),
    ] {
        assert_says(&read(text), &parts);
    }
}

#[test]
fn rows_that_are_no_array_get_advice() {
    assert_says(&read("[0, 1],\n[0, 0]\n"), &["one more pair of brackets"]);
    assert_says(&read("[0 1; 0 0]\n"), &["MATLAB"]);
}
