#pragma once

#include "lang/syntax/syntax_tree.h"

#include <functional>
#include <map>
#include <set>

namespace project {

/// What some code says about the carts that it uses.
struct Mentions {
    /// What load(), reload() or cstore() is given, and any word of a string that ends as a cart's name does.
    std::set<std::string> names;
    /// The same for the string that such an argument starts with, as in `load("level"..number)`.
    std::set<std::string> nameStarts;
    /// Where a name is worked out as the game runs, any word of a string may be one, and a string that is joined to
    /// something may be the start of one.
    std::set<std::string> guesses, starts;
    bool isWorkedOut = false;
    /// It is also so if only the start of a name is known, or if a name may hide among the results of a call, as in
    /// `reload(unpack(list))`.
    bool mayBeWorkedOut = false;
};

/// `code` is P8SCII, and need not be whole.
Mentions mentionsIn(const std::string& code);

/// The argument that names a cart, or may give its name, in a call of load(), reload() or cstore(); else null.
const lang::Node* cartArgument(const lang::SyntaxTree& tree, const lang::Node& call);

/// The parts of a string that stand between blanks and the usual separators.
std::vector<std::string_view> wordsOf(std::string_view text);

/// Finds the carts that names mean. It lists each folder once.
class CartMatcher {
public:
    /// As in CartFolder.
    using Lister = std::function<std::vector<std::string>(const std::string& folder)>;

    explicit CartMatcher(Lister list) : m_list(std::move(list)) {}

    /// The carts that a name, or with `isStart` the start of a name, may mean.
    std::vector<std::string> namesLike(const std::string& text, bool isStart);
    std::set<std::string> cartsIn(const Mentions& mentions, bool withGuesses);

private:
    /// In order of their names in lower case.
    using Listing = std::multimap<std::string, std::string>;

    const Listing& listingOf(const std::string& folder);

    Lister m_list;
    std::map<std::string, Listing> m_listings;
};

} // namespace project
