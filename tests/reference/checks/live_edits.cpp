#include "cart/model/p8scii.h"
#include "lang/syntax/parser.h"
#include "reference/checks/checks.h"
#include "reference/checks/play.h"

#include <random>

namespace reference {
namespace {

namespace fs = std::filesystem;

/// After _init the game stands still for some frames, so that an edit can come between its start-up and its first.
constexpr const char* pause = R"(
do
 local init,frames=_init,0
 function _init()
  if (init) init()
  local update,update60,draw=_update,_update60,_draw
  if (not (update or update60 or draw)) return
  local function wait()
   frames+=1
   if (frames==8) _update,_update60,_draw=update,update60,draw
  end
  if update60 then _update60=wait else _update=wait end
  _draw=nil
 end
end)";

vm::Game withCode(vm::Game game, const std::string& p8scii) {
    game.source = {game.name, cart::toUtf8(p8scii)};
    return game;
}

/// The numerals of the top level and of _init, but not of the functions in them.
std::vector<lang::Range> startUpNumerals(const lang::SyntaxTree& tree) {
    std::vector<lang::Range> found;
    for (std::vector<const lang::Node*> waiting{&tree.root}; !waiting.empty();) {
        const lang::Node& node = *waiting.back();
        waiting.pop_back();
        if (node.kind == lang::NodeKind::Number)
            found.push_back(tree.range(node));
        if (node.kind == lang::NodeKind::FunctionStatement && tree.text(tree.range(tree.child(node, 0))) == "_init")
            waiting.push_back(&tree.child(tree.child(node, 1), 1));
        if (node.kind == lang::NodeKind::Function || node.kind == lang::NodeKind::Method)
            continue;
        for (const lang::Node& child : tree.children(node))
            waiting.push_back(&child);
    }
    return found;
}

QString staleIn(const Played& played) {
    return played.report.stale.empty() ? "" : QString::fromStdString(played.report.stale[0].message.text());
}

} // namespace

QString checkIdleEdit(const fs::path& cart, const Facts&) {
    Play play = Play::withButtons(cart);
    const Played unedited = play.run();
    // A new statement at the top, so that the start-up is run and compared.
    play.edit = {play.ticks / 2, withCode(play.game, "do end " + play.game.source.text())};
    const Played edited = play.run();
    return edited.frames == unedited.frames && edited.sound == unedited.sound ? ""
                                                                              : "plays differently " + staleIn(edited);
}

std::optional<QString> checkConstantEdits(const fs::path& cart) {
    constexpr size_t mostTried = 12;
    constexpr int mostChecked = 3;
    Play play = Play::withButtons(cart);
    const std::string own = play.game.source.text();
    std::vector<lang::Range> numerals = startUpNumerals(lang::parse(own));
    std::ranges::shuffle(numerals, std::mt19937(1));
    numerals.resize(std::min(numerals.size(), mostTried));
    play.game = withCode(play.game, own + pause);
    const Played unedited = play.run();

    int checked = 0;
    for (auto numeral = numerals.begin(); unedited.loopStart && checked < mostChecked && numeral != numerals.end();
         ++numeral) {
        const std::string text = own.substr(numeral->begin, numeral->end - numeral->begin);
        // Both versions are as long, since stat(0) counts the code as it was when the game started.
        const auto plus = [&](char digit) {
            return withCode(play.game, own.substr(0, numeral->begin) + '(' + text + '+' + digit + ')' +
                                           own.substr(numeral->end) + pause);
        };
        Play fresh = play;
        fresh.game = plus('1');
        const Played wanted = fresh.run();
        // The edit has to show, and the clock is not turned back for a start-up that takes another time.
        const auto later = [&](const Played& played) {
            return std::span(played.frames).subspan(*unedited.loopStart + 4);
        };
        if (wanted.loopStart != unedited.loopStart || !wanted.fault.isEmpty() || *unedited.loopStart > play.ticks / 2 ||
            std::ranges::equal(later(wanted), later(unedited)))
            continue;
        ++checked;
        Play live = play;
        live.game = plus('0');
        live.edit = {*unedited.loopStart + 1, fresh.game};
        if (const Played got = live.run();
            got.frames.size() != wanted.frames.size() || !std::ranges::equal(later(got), later(wanted)))
            return QStringLiteral("plays differently with 1 added to the %1 in line %2. %3")
                .arg(text.c_str())
                .arg(play.game.source.expandedLine(numeral->begin))
                .arg(staleIn(got));
    }
    return checked > 0 ? std::optional(QString()) : std::nullopt;
}

} // namespace reference
