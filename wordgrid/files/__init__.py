"""Readers for puzzles, word lists and the judge format.

They keep one rule: what could be a word or a row is kept, or a note says that it was skipped.
Where a line can be read in two ways, a note says which was taken.

    text, notes                  bytes become lines; notes reach the user
    judge                        the judge format, which needs nothing else
    puzzles                      the steps of reading a puzzle, in order. It uses:
        literals, tables             lists in code; a spreadsheet's columns
        lines                        what one line looks like
        blocks, runs                 which lines are the grid
        headers, cells               its size and labels; its tiles
        finder, sections             the words above and below it
    wordlists                    the steps of reading a word list. It uses:
        entries, marks               the words on each line, without bullets and comments
        labels, titles               what stands before a colon; titles and footers
        skipped                      the note about whatever was left out
"""
