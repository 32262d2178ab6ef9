#include "fit/playing/bundle_player.h"

namespace fit {
namespace {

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

} // namespace

std::optional<vm::Game> BundlePlayer::MemoryHost::loadCart(const std::string& name) {
    constexpr size_t mostNamed = 8;
    std::optional<vm::Game> game = BundleHost::loadCart(name);
    if (!game && missing.size() < mostNamed)
        missing.insert(name);
    return game;
}

std::optional<std::string> BundlePlayer::MemoryHost::recall(const std::string& key) {
    const auto found = m_kept.find(key);
    return found == m_kept.end() ? std::nullopt : std::optional(found->second);
}

BundlePlayer::BundlePlayer(const bundle::Bundle& game, const replay::Recording& play)
    : m_host(game), m_answers(answersOf(play)), m_replay(m_host, m_answers),
      m_machine(m_replay, m_host.firstCart(), {play.seed.value_or(0), play.order}) {
    m_machine.setSilent(true);
}

void BundlePlayer::perform(replay::Tick tick, const console::Input& input) {
    m_replay.beginTick(tick, replay::ReplayHost::Mode::Playback);
    m_machine.tick(input);
    const std::optional<vm::FrameCost> frame = m_machine.finishedFrame();
    m_isStarting = m_machine.events().hasLoaded || (m_isStarting && !(frame && frame->isWhole));
}

} // namespace fit
