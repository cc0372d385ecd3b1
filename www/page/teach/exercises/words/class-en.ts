// English, for classes and their lists.

export function englishClass() {
  return {
    className: "Name of the class",
    unnamedClass: (number: number): string => `Class ${number}`,
    openClass: "Open class",
    newClass: "New class",
    saveClass: "Save the class",
    openSavedClass: "Open a saved class",
    deleteClass: "Delete this class",
    keptInBrowser:
      "A class holds its list, its homework and all that was handed in. This browser keeps it, and sends it nowhere. Save it as a file for a backup, or to go on at another computer.",
    keptInTab:
      "A class holds its list, its homework and all that was handed in. This page is a local file, and other local files could read what it stores in the browser. So a class stays only in this tab, and in the file that you save.",
    onlyInTab: (name: string): string => `${name} has changes that are lost when this tab is closed or reloaded.`,
    exposed: (name: string): string =>
      `An earlier version stored ${name} where other local files can read it. Save it, and it is removed from there.`,
    didFileArrive: (file: string): string =>
      `Is ${file} among your downloads? This page cannot tell, so the class counts as unsaved until you say so.`,
    fileIsThere: "The file is there",
    badFile: {
      empty: (file: string): string => `${file} is empty.`,
      unreadable: (file: string): string => `${file} could not be read.`,
      binary: (file: string): string =>
        `${file} is not a text file. From a spreadsheet, copy the cells and paste them, or save it as CSV.`,
      "not-a-class": (file: string): string => `${file} is not a class that was saved here.`,
      "newer-class": (file: string): string => `${file} was saved by a newer BFS Board. Open it there.`,
      "damaged-class": (file: string): string => `The class in ${file} is cut off or changed, so it was not opened.`,
    },
    delete: "Delete",
    remove: "Remove",
    details: "Details",
    detailsOf: (name: string): string => `Details: ${name}`,
    undo: {
      class: "Bring back the deleted class",
      list: "Bring back the earlier list",
      homework: "Bring back the deleted homework",
      assignment: "Bring back the deleted assignment",
      programs: "Undo clearing",
      program: "Bring back the removed file",
      receipts: "Undo clearing",
      receipt: "Bring back the removed receipt",
    },

    classList: "Class list",
    classListHint: "Paste from a spreadsheet, or type one name on each line",
    openList: "Open a list",
    classRead: (count: number, first: string, last: string): string =>
      count === 1 ? `1 student: ${first}` : `${count} students, from ${first} to ${last}`,
    readTable: "The table that was read",
    student: "Student",
    column: (number: number): string => `Column ${number}`,
    rowIsStudent: (number: number): string => `Row ${number} is a student`,
    roles: {
      name: "Name",
      family: "Family name",
      number: "Number",
      group: "Class",
      id: "Login or ID",
      unused: "Not used",
    },
    noStudents: "No student was found. Choose the column of names, or tick the students' rows.",
    openQuote: (lines: string): string => `A quotation mark is not closed on line ${lines}. Check what was read there.`,
    listTooLong: (most: number): string => `This list was not read, since it has more than ${most} lines.`,
  };
}
