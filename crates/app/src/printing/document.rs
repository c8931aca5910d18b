//! What every printed page begins and ends with.

use checkers_words::Language;
use html_escape::encode_safe as escaped;

use super::diagram::SHAPES;

const STYLE: &str = include_str!("page.css");

/// `title` is text. The `style`, which adds to the usual one, and the `body` are trusted.
pub fn document(title: &str, style: &str, body: &str, language: Language) -> String {
    format!(
        r#"<!doctype html>
<html lang="{language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title><style>{STYLE}{style}</style></head>
<body>{SHAPES}{body}</body></html>
"#,
        language = language.code(),
        title = escaped(title)
    )
}
