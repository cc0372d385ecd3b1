//! Making a Java file runnable, whatever its classes and its package are called. Every line keeps its number.

pub struct JavaSource {
    pub text: String,
    /// Without `.java`.
    pub file_stem: String,
    pub main_class: Option<String>,
}

impl JavaSource {
    pub fn new(source: &str) -> Self {
        let mut text = source.to_owned();
        if let [(start, "package"), rest @ ..] = &words(source)[..]
            && let Some((end, _)) = rest.iter().find(|word| word.1 == ";")
        {
            text.replace_range(start..=end, &"\n".repeat(source[*start..*end].matches('\n').count()));
        }
        let text = with_ascii_class_names(&text);

        let (mut public_class, mut main_class) = (None, None);
        // For each open brace, the class that it opens.
        let mut open: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for pair in words(&text).windows(2) {
            match (pair[0].1, pair[1].1) {
                ("public", _) => is_public = true,
                (keyword, name) if declares(keyword, name) => {
                    declared = Some(name);
                    public_class = public_class.or(declared.filter(|_| is_public && open.is_empty()));
                }
                ("{", _) => open.push(declared.take()),
                ("}", _) => (is_public, _) = (false, open.pop()),
                ("void", "main") if main_class.is_none() => {
                    main_class = Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                _ => {}
            }
        }
        Self { file_stem: public_class.unwrap_or("Main").to_owned(), main_class, text }
    }
}

fn declares(keyword: &str, name: &str) -> bool {
    ["class", "interface", "enum", "record"].contains(&keyword) && name.starts_with(is_of_a_name)
}

fn is_of_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// A class becomes a file, and Java cannot name a file in Korean unless the system's language allows it.
fn with_ascii_class_names(source: &str) -> String {
    let words = words(source);
    let declarations = words.windows(2).filter(|pair| declares(pair[0].1, pair[1].1));
    let names: Vec<_> = declarations.map(|pair| pair[1].1).filter(|name| !name.is_ascii()).collect();
    let mut text = source.to_owned();
    for &(start, word) in words.iter().rev() {
        if let Some(index) = names.iter().position(|name| *name == word) {
            text.replace_range(start..start + word.len(), &format!("YourClass{}", index + 1));
        }
    }
    text
}

/// The names and the marks of the code, each with its place. Comments and quoted text are left out.
fn words(source: &str) -> Vec<(usize, &str)> {
    let mut words = Vec::new();
    let mut at = 0;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let through = |from: usize, end: &str| {
            rest[from..].find(end).map_or(rest.len(), |found| from + found + end.len())
        };
        at += match first {
            '/' if rest.starts_with("//") => through(2, "\n"),
            '/' if rest.starts_with("/*") => through(2, "*/"),
            '"' if rest.starts_with("\"\"\"") => through(3, "\"\"\""),
            '"' | '\'' => quoted_length(rest, first),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => {
                let length =
                    rest.find(|next| !is_of_a_name(next)).unwrap_or(rest.len()).max(first.len_utf8());
                words.push((at, &rest[..length]));
                length
            }
        };
    }
    words
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == quote {
            return at + 1;
        }
    }
    text.len()
}
