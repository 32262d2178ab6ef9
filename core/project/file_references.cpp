#include "project/file_references.h"

#include "cart/model/cart_names.h"
#include "cart/model/format.h"
#include "cart/model/lines.h"
#include "lang/syntax/parser.h"
#include "platform/paths.h"
#include "project/cart_mentions.h"
#include "project/includes.h"
#include "project/named_carts.h"
#include "tiled/references.h"

#include <algorithm>

namespace project {
namespace {

namespace fs = std::filesystem;

/// Finds the names by which a game may ask for the cart that moves.
class MovedCart {
public:
    explicit MovedCart(const FileMove& move) : m_move(move) {}

    bool isMeantBy(std::string_view text, bool isStart) {
        return std::ranges::any_of(m_matcher.namesLike(std::string(text), isStart), [&](const std::string& name) {
            std::error_code absent;
            return fs::equivalent(within(m_finder, m_move.folder, name), m_move.from, absent);
        });
    }

    /// It leaves out the extension if `old` did.
    std::string spelledLike(std::string_view old) const {
        std::string name = nameIn(m_move.folder, m_move.to);
        return cart::formatOf(old) ? name : name.substr(0, cart::lowerCase(name).rfind(".p8"));
    }

private:
    const FileMove& m_move;
    cart::FileFinder m_finder;
    CartMatcher m_matcher{
        [this](const std::string& folder) { return cartsIn(within(m_finder, m_move.folder, folder)); }};
};

void addIncludeEdits(std::vector<lang::TextEdit>& edits, const FileMove& move, const fs::path& path,
                     const std::string& code) {
    std::error_code absent;
    const fs::path home = path.parent_path();
    const fs::path newHome = fs::equivalent(path, move.from, absent) ? move.to.parent_path() : home;
    cart::FileFinder finder;
    for (const lang::IncludeLine& line : lang::includeLines(code)) {
        const std::string spelling(line.nameIn(code));
        try {
            const fs::path file = platform::normalPath(finder.find(home, spelling));
            // A new include has no file until it is saved.
            const bool moves = file == platform::normalPath(move.from) || fs::equivalent(file, move.from, absent);
            if (moves || (newHome != home && fs::path(spelling).is_relative()))
                edits.push_back({line.name, (moves ? move.to : file).lexically_relative(newHome).generic_string()});
        } catch (const cart::Error&) {
            continue; // it names two files, and so includes neither
        }
    }
}

std::vector<lang::TextEdit> tiledEdits(const FileMove& move, const fs::path& path, const std::string& code) {
    const fs::path from = platform::normalPath(move.from);
    const fs::path home = path.parent_path();
    const fs::path newHome = platform::normalPath(path) == from ? move.to.parent_path() : home;
    cart::FileFinder finder;
    const std::string text = tiled::withPaths(code, [&](const std::string& spelling) {
        const fs::path file = platform::normalPath(finder.find(home, spelling));
        const bool changes = file == from || (newHome != home && fs::path(spelling).is_relative());
        return changes ? (file == from ? move.to : file).lexically_relative(newHome).generic_string() : spelling;
    });
    if (text == code)
        return {};
    return {{{0, static_cast<uint32_t>(code.size())}, text}};
}

void addStringEdits(std::vector<lang::TextEdit>& edits, const FileMove& move, const std::string& code) {
    const lang::SyntaxTree tree = lang::parse(withoutIncludeLines(code));
    MovedCart moved(move);
    std::set<uint32_t> arguments;
    for (const lang::Node& node : tree.nodes) {
        if (const lang::Node* const name = cartArgument(tree, node); name && name->kind == lang::NodeKind::String)
            arguments.insert(name->token);
    }
    // By tokens, since code with an error in it has strings that are in no node.
    for (uint32_t token = 0; token < tree.tokens.size(); ++token) {
        if (tree.tokens[token].kind != lang::TokenKind::String)
            continue;
        const std::string_view spelling = tree.text(tree.tokens[token].range);
        const size_t quotes = spelling.starts_with('[') ? spelling.find('[', 1) + 1 : 1;
        const std::string_view text = spelling.substr(quotes, spelling.size() - std::min(spelling.size(), 2 * quotes));
        const bool isWhole = arguments.contains(token) || (cart::isCartName(text) && moved.isMeantBy(text, false));
        for (const std::string_view word : isWhole ? std::vector{text} : wordsOf(text)) {
            // A name with # is the forum's, and stays.
            if (word.starts_with('#') || !(isWhole || cart::isCartName(word)) || !moved.isMeantBy(word, false))
                continue;
            const auto begin = static_cast<uint32_t>(tree.tokens[token].range.begin + (word.data() - spelling.data()));
            edits.push_back({{begin, begin + static_cast<uint32_t>(word.size())}, moved.spelledLike(word)});
        }
    }
}

} // namespace

std::vector<lang::TextEdit> editsForMove(const FileMove& move, const fs::path& path, const std::string& code) {
    if (tiled::isTiledName(path))
        return tiledEdits(move, path, code);
    std::vector<lang::TextEdit> edits;
    addIncludeEdits(edits, move, path, code);
    if (cart::isCartName(move.from))
        addStringEdits(edits, move, code);
    return edits;
}

std::string startOfOldName(const FileMove& move, const std::string& code) {
    if (!cart::isCartName(move.from))
        return {};
    const Mentions mentions = mentionsIn(withoutIncludeLines(code));
    MovedCart moved(move);
    for (const std::string& start : mentions.nameStarts) {
        if (!start.starts_with('#') && moved.isMeantBy(start, true))
            return start;
    }
    for (const bool isStart : {true, false}) {
        for (const std::string& text : isStart ? mentions.starts : mentions.guesses) {
            const bool isFollowed = !isStart && (mentions.names.contains(text) || cart::isCartName(text));
            if (mentions.isWorkedOut && !text.starts_with('#') && !isFollowed && moved.isMeantBy(text, isStart))
                return text;
        }
    }
    return {};
}

bool isPlainFileName(std::string_view name) {
    const auto isPlain = [](uint8_t byte) {
        return byte != 0x7f && std::string_view("'[]#").find(byte) == std::string_view::npos;
    };
    // The project may go to someone on Windows.
    if (platform::windowsName(name) != name)
        return false;
    const fs::path path(name);
    return !name.empty() && !path.has_root_path() && std::ranges::all_of(name, isPlain) &&
           name.find(" --") == std::string_view::npos && std::ranges::all_of(path, [](const fs::path& part) {
               const std::string text = part.string();
               return !text.empty() && cart::trimmed(text, ". ") == text;
           });
}

} // namespace project
