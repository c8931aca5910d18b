use checkers_pdn::GameTree;

/// A tag's value, unless it is empty or PDN's question marks for "unknown".
pub fn known_tag<'a>(tree: &'a GameTree, name: &str) -> Option<&'a str> {
    tree.tag(name).filter(|value| value.contains(char::is_alphanumeric))
}
