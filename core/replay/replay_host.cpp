#include "replay/replay_host.h"

#include "cart/model/lines.h"

#include <sstream>
#include <utility>

namespace replay {
namespace {

using Answer = AnswerLog::Answer;

/// Past this, the oldest additions to files are forgotten.
constexpr size_t mostAdditions = 100'000;

/// "cdata/hop.p8d.txt" gives "cdata/hop.rewound-1.p8d.txt", or whichever number is free.
template <typename IsTaken>
std::string nameOfCopy(const std::string& name, IsTaken isTaken) {
    const size_t extension = std::min(name.find('.', name.rfind('/') + 1), name.size());
    for (int number = 1;; ++number) {
        std::string copy = std::string(name).insert(extension, ".rewound-" + std::to_string(number));
        if (!isTaken(copy))
            return copy;
    }
}

cart::Message copyNote(const std::string& name, const std::string& copy) {
    return cart::Message::tr("The game is replacing %1, which it saved before you rewound. That save is kept as %2.")
        .arg(name)
        .arg(copy);
}

} // namespace

ReplayHost::ReplayHost(vm::Host& host, AnswerLog& answers) : m_host(host), m_answers(answers) {
    for (const auto& [question, answer] : answers.all())
        m_written[question].isAbandoned = true;
}

void ReplayHost::abandonFrom(Tick tick) {
    for (auto& [key, written] : m_written)
        written.isAbandoned |= written.tick >= tick;
    const auto abandoned = m_added.lower_bound({tick, 0});
    m_abandonedAdditions.insert(abandoned, m_added.end());
    m_added.erase(abandoned, m_added.end());
}

void ReplayHost::print(std::string_view text) {
    if (m_place.mode != Mode::Replay)
        m_host.print(text);
}

void ReplayHost::warn(const cart::Message& message) {
    if (!isRepeating())
        m_host.warn(message);
}

void ReplayHost::setClipboard(std::string_view text) {
    if (!isRepeating())
        m_host.setClipboard(text);
}

void ReplayHost::setLabel(const cart::Picture& picture) {
    if (!isRepeating())
        m_host.setLabel(picture);
}

void ReplayHost::setTitle(std::string_view title) {
    if (!isRepeating())
        m_host.setTitle(title);
}

template <typename Ask>
Answer ReplayHost::answer(const std::string& question, Ask ask) {
    const AnswerLog::Moment moment(m_place.tick, m_place.asked[question]++);
    if (const Answer* const known = m_answers.at(question, moment); known && m_place.mode != Mode::Live)
        return *known;
    Answer fresh = ask();
    if (m_place.mode != Mode::Playback)
        m_answers.set(question, moment, fresh);
    return fresh;
}

vm::CivilTime ReplayHost::now(bool local) {
    const Answer text = answer(local ? "clock local" : "clock utc", [&] {
        const vm::CivilTime time = m_host.now(local);
        std::ostringstream words;
        words << time.year << ' ' << time.month << ' ' << time.day << ' ' << time.hour << ' ' << time.minute << ' '
              << time.second;
        return words.str();
    });
    vm::CivilTime time;
    if (const auto* const words = std::get_if<std::string>(&text))
        std::istringstream(*words) >> time.year >> time.month >> time.day >> time.hour >> time.minute >> time.second;
    return time;
}

const CartVersion* ReplayHost::versionOf(const std::string& cart) const {
    return m_version && m_version->contains(cart) ? &m_version->at(cart) : nullptr;
}

std::optional<vm::Game> ReplayHost::loadCart(const std::string& name) {
    const Answer found = answer("cart " + name, [&] {
        std::optional<vm::Game> game = m_host.loadCart(name);
        const CartVersion* const version = game ? versionOf(game->name) : nullptr;
        return game ? Answer(std::make_shared<const LoadedCart>(LoadedCart{*game, version ? version->number : 0}))
                    : Answer();
    });
    const auto* const loaded = std::get_if<std::shared_ptr<const LoadedCart>>(&found);
    if (!loaded)
        return std::nullopt;
    const auto& [game, numberThen] = **loaded;
    const CartVersion* const version = versionOf(game.name);
    return version && version->number != numberThen ? vm::withStoredData(version->game(game.name), game) : game;
}

std::vector<std::string> ReplayHost::listCarts(const std::string& folder) {
    const Answer text = answer("list " + folder, [&] {
        std::string lines;
        for (const std::string& name : m_host.listCarts(folder))
            lines += name + '\n';
        return lines;
    });
    std::vector<std::string> names;
    const auto* const lines = std::get_if<std::string>(&text);
    for (std::string_view rest = lines ? *lines : std::string_view(); !rest.empty();)
        names.emplace_back(cart::withoutLineEnd(cart::takeLine(rest)));
    return names;
}

std::optional<std::string> ReplayHost::encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) {
    return m_host.encodeCapture(pictures, scale, isVideo);
}

std::optional<std::string> ReplayHost::readData(const std::string& name) {
    // The rest is read only to find a free name for a capture.
    if (!name.starts_with(vm::saveFolder))
        return m_host.readData(name);
    const Answer found = answer("data " + name, [&] {
        std::optional<std::string> bytes = m_host.readData(name);
        return bytes ? Answer(std::move(*bytes)) : Answer();
    });
    const auto* const bytes = std::get_if<std::string>(&found);
    return bytes ? std::optional(*bytes) : std::nullopt;
}

bool ReplayHost::replacesAbandoned(const std::string& key) {
    return std::exchange(m_written[key], {m_place.tick, false}).isAbandoned;
}

bool ReplayHost::isAddedAgain(const std::string& name, std::string_view bytes) {
    const std::pair addition(m_place.tick, std::hash<std::string>()(name + '\n' + std::string(bytes)));
    m_added.insert(addition);
    for (auto* const additions : {&m_added, &m_abandonedAdditions}) {
        while (additions->size() > mostAdditions)
            additions->erase(additions->begin());
    }
    return !m_abandonedAdditions.extract(addition).empty();
}

void ReplayHost::storeCart(const std::string& name, const cart::Data& data) {
    if (isRepeating())
        return;
    // What the author's own files held is in their history.
    if (const auto before =
            replacesAbandoned("cart " + name) && !m_host.isTrusting() ? m_host.loadCart(name) : std::nullopt;
        before && before->data != data) {
        const std::string copy =
            nameOfCopy(before->name, [&](const std::string& other) { return m_host.loadCart(other).has_value(); });
        m_host.storeCart(copy, before->data);
        m_host.warn(copyNote(name, copy));
    }
    m_host.storeCart(name, data);
}

bool ReplayHost::prepareWrite(const std::string& name, std::string_view bytes, bool append) {
    const std::string key = "data " + name;
    if (isRepeating() || (m_place.mode == Mode::Playback && m_answers.at(key, {})))
        return false;
    if (append)
        return !isAddedAgain(name, bytes);
    if (const auto before = replacesAbandoned(key) ? m_host.readData(name) : std::nullopt) {
        if (*before == bytes)
            return false;
        const std::string copy =
            nameOfCopy(name, [&](const std::string& other) { return m_host.readData(other).has_value(); });
        m_host.writeData(copy, *before, false);
        m_host.warn(copyNote(name, copy));
    }
    return true;
}

void ReplayHost::writeData(const std::string& name, std::string_view bytes, bool append) {
    if (prepareWrite(name, bytes, append))
        m_host.writeData(name, bytes, append);
}

void ReplayHost::printTo(const std::string& name, std::string_view text, bool append) {
    if (m_host.isTrusting() ? !isRepeating() && !(append && isAddedAgain(name, text))
                            : prepareWrite(name, text, append))
        m_host.printTo(name, text, append);
}

} // namespace replay
