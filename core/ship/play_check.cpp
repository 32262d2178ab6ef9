#include "ship/play_check.h"

#include "bundle/bundle_host.h"
#include "replay/replay_host.h"
#include "vm/machine/machine.h"

#include <random>

namespace ship {
namespace {

using replay::Tick;

constexpr Tick madeUpLength = Tick{10} * vm::ticksPerSecond;

/// Keeps everything in memory, so that a check leaves no trace.
class MemoryHost final : public bundle::BundleHost {
public:
    using BundleHost::BundleHost;

    std::set<std::string> missing;

    void print(std::string_view) override {}
    void warn(const cart::Message&) override {}
    void setClipboard(std::string_view) override {}
    void setTitle(std::string_view) override {}
    vm::CivilTime now(bool) override { return {}; }
    std::optional<vm::Game> loadCart(const std::string& name) override {
        constexpr size_t mostNamed = 8;
        std::optional<vm::Game> game = BundleHost::loadCart(name);
        if (!game && missing.size() < mostNamed)
            missing.insert(name);
        return game;
    }

protected:
    std::optional<std::string> recall(const std::string& key) override {
        const auto found = m_kept.find(key);
        return found == m_kept.end() ? std::nullopt : std::optional(found->second);
    }
    void keep(const std::string& key, std::string_view bytes) override { m_kept[key] = bytes; }

private:
    std::map<std::string, std::string> m_kept;
};

/// Clock and saved games are as they were in the play, but carts must come from the bundle.
replay::AnswerLog answersOf(const replay::Recording& play) {
    replay::AnswerLog kept;
    for (const auto& [question, answers] : play.answers.all()) {
        if (question.starts_with("cart ") || question.starts_with("list "))
            continue;
        for (const auto& [moment, answer] : answers)
            kept.set(question, moment, answer);
    }
    return kept;
}

struct TestPlayer {
    TestPlayer(const bundle::Bundle& game, const replay::Recording& play)
        : stage(game), answers(answersOf(play)), journal(stage, answers),
          machine(journal, stage.firstCart(), play.seed.value_or(0)) {}

    const cart::Picture& perform(Tick tick, const console::Input& input) {
        journal.beginTick(tick, replay::ReplayHost::Mode::Playback);
        machine.tick(input);
        return machine.picture();
    }

    MemoryHost stage;
    replay::AnswerLog answers;
    replay::ReplayHost journal;
    vm::Machine machine;
};

} // namespace

replay::Recording madeUpPlay() {
    constexpr Tick ticksPerPress = 12;
    replay::Recording play;
    play.length = madeUpLength;
    std::minstd_rand random(1);
    for (Tick tick = vm::ticksPerSecond; tick < madeUpLength; tick += ticksPerPress) {
        console::Input input;
        input.buttons[0] = random() % console::Pause;
        play.input.set(tick, input);
    }
    return play;
}

PlayCheck checkPlay(const bundle::Bundle& source, const bundle::Bundle& shipped, const replay::Recording& play,
                    const std::function<bool(Tick)>& goesOn) {
    PlayCheck result;
    result.length = play.length.value_or(std::max(madeUpLength, play.input.end()));
    TestPlayer model(source, play);
    TestPlayer copy(shipped, play);
    for (; result.matching < result.length && goesOn(result.matching); ++result.matching) {
        const console::Input input = play.input.at(result.matching);
        if (model.perform(result.matching, input) != copy.perform(result.matching, input) ||
            model.machine.state() != copy.machine.state())
            break;
    }
    result.missing = copy.stage.missing;
    return result;
}

cart::Picture openingPicture(const bundle::Bundle& game) {
    TestPlayer performer(game, {});
    for (Tick tick = 0; tick < Tick{3} * vm::ticksPerSecond; ++tick)
        performer.perform(tick, {});
    return performer.machine.picture();
}

} // namespace ship
