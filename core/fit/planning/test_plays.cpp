#include "fit/planning/test_plays.h"

#include "cart/model/p8scii.h"
#include "playtest/tour.h"

namespace fit {

TestPlays::TestPlays(const FitSubject& subject, const Draft& code, std::stop_token stop)
    : m_subject(subject), m_code(code), m_stop(std::move(stop)), m_use(code, subject.game.carts[subject.cart].name) {}

bundle::Bundle TestPlays::gameWith(std::string_view code, const cart::Data& data, bool isFirst) const {
    bundle::Bundle game = m_subject.game;
    bundle::Member& own = game.carts[m_subject.cart];
    own.code = cart::toUtf8(code);
    own.data = data;
    if (isFirst)
        std::swap(own, game.carts[0]);
    return game;
}

void TestPlays::add(Play play) {
    const bundle::Bundle game =
        gameWith(m_code.tree().code, m_subject.game.carts[m_subject.cart].data, play.startsWithOwnCart);
    play.trace = m_use.measure(game, play.recording, [this](replay::Tick) { return !m_stop.stop_requested(); });
    m_plays.push_back(std::move(play));
}

void TestPlays::addQuickOnes() {
    for (const replay::Recording& play : m_subject.plays)
        add({play});
    add({madeUpPlay(), true});
}

void TestPlays::addTour() {
    const bundle::Member& own = m_subject.game.carts[m_subject.cart];
    const vm::Game game{own.name, own.data, lang::Source(own.name, cart::toUtf8(m_code.tree().code))};
    add({playtest::makeTour({game, m_subject.folder, {}}, [this] { return m_stop.stop_requested(); }), true});
}

PlayCheck TestPlays::check(std::string_view code, const cart::Data& data) const {
    PlayCheck all;
    for (const Play& play : m_plays) {
        all.add(checkPlay(play.trace, gameWith(code, data, play.startsWithOwnCart), play.recording,
                          [this](replay::Tick) { return !m_stop.stop_requested(); }));
    }
    return all;
}

} // namespace fit
