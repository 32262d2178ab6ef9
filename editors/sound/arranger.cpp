#include "sound/arranger.h"

#include "audio/editing/clip.h"
#include "document/document.h"
#include "document/names.h"
#include "document/one_step.h"
#include "document/own_edits.h"

#include <QClipboard>
#include <QGuiApplication>

#include <numeric>

namespace sound {

using audio::Bank;

void Arranger::copy() const {
    const IndexSpan patterns = m_model.selectedPatterns();
    const audio::Clip clip = m_model.page() == Kind::Sfx
                                 ? audio::copySfx(m_model.bank(), m_model.sfx())
                                 : audio::copyPatterns(m_model.bank(), patterns.first, patterns.count);
    QGuiApplication::clipboard()->setText(QString::fromStdString(audio::clipText(clip)));
    emit m_model.noticed(
        m_model.page() == Kind::Sfx ? tr("Copied SFX %1. It can be pasted into PICO-8.").arg(m_model.sfx())
        : patterns.count == 1 ? tr("Copied pattern %1 with its SFX. It can be pasted into PICO-8.").arg(patterns.first)
                              : tr("Copied patterns %1 to %2 with their SFX. They can be pasted into PICO-8.")
                                    .arg(patterns.first)
                                    .arg(patterns.last()));
}

void Arranger::paste(const QString& text) {
    audio::Clip clip;
    if (!m_model.attempt([&] { clip = audio::parseClip(text.toStdString()); }))
        return;
    if (clip.patterns.empty() != (m_model.page() == Kind::Sfx)) {
        emit m_model.refused(clip.patterns.empty() ? tr("The clipboard holds an SFX. Open one to paste it over.")
                                                   : tr("The clipboard holds patterns. Paste them on the Music page."));
    } else if (clip.patterns.empty()) {
        m_model.edit(tr("Paste SFX"), [&](Bank& bank) { audio::pasteSfx(bank, clip, m_model.sfx()); });
    } else {
        addPatterns(tr("Paste Patterns"), clip, m_model.selectedPatterns().first);
    }
}

void Arranger::addPatterns(const QString& stepName, const audio::Clip& clip, int first,
                           const QStringList& channelNames) {
    const IndexSpan added{first, static_cast<int>(clip.patterns.size())};
    audio::Slots unnamed = m_model.freeSlots();
    const auto name = [&] {
        QHash<QString, int> counts;
        for (int at = 0; at < added.count * audio::channelCount; ++at) {
            const int channel = at % audio::channelCount;
            const std::optional<int> sfx = m_model.bank().sfxIn(first + at / audio::channelCount, channel);
            const QString part = channelNames.value(channel).left(document::maxNameLength - 3);
            if (sfx && unnamed[*sfx] && !part.isEmpty()) {
                unnamed.reset(*sfx);
                m_model.setName(Kind::Sfx, *sfx, part + ' ' + QString::number(++counts[part]));
            }
        }
    };
    m_model.setPage(Kind::Pattern);
    if (m_model.editWith(stepName, [&](Bank& bank) { audio::pastePatterns(bank, clip, first, unnamed); }, name))
        m_model.selectPatterns(added);
}

void Arranger::clear() {
    const Kind kind = m_model.page();
    const IndexSpan span = kind == Kind::Sfx ? IndexSpan{m_model.sfx(), 1} : m_model.selectedPatterns();
    const auto blank = [&](Bank& bank) {
        if (kind == Kind::Sfx)
            bank.setRecord(span.first, Bank().record(span.first));
        for (int pattern = span.first; kind == Kind::Pattern && pattern < span.end(); ++pattern)
            bank.setPatternBytes(pattern, audio::emptyPattern);
    };
    m_model.editWith(kind == Kind::Sfx ? tr("Clear SFX") : tr("Clear Patterns"), blank, [&] {
        for (int number = span.first; number < span.end(); ++number)
            m_model.setName(kind, number, {});
    });
}

void Arranger::duplicate() {
    if (m_model.page() == Kind::Pattern) {
        const IndexSpan span = m_model.selectedPatterns();
        if (rearrange(tr("Duplicate Patterns"),
                      [&](Bank& bank) { return audio::duplicatePatterns(bank, span.first, span.count); }))
            m_model.selectPatterns({span.end(), span.count});
        return;
    }
    int slot = 0;
    const auto copyToFreeSlot = [&](Bank& bank) {
        audio::Slots free = m_model.freeSlots().reset(m_model.sfx());
        if (const audio::Slots instruments = free & audio::Slots((1 << audio::instrumentCount) - 1);
            instruments.any() && bank.sfx(m_model.sfx()).isDrawnWave())
            free = instruments;
        slot = audio::takeSlot(free);
        audio::pasteSfx(bank, audio::copySfx(bank, m_model.sfx()), slot);
    };
    if (m_model.edit(tr("Duplicate SFX"), copyToFreeSlot))
        m_model.setSfx(slot);
}

void Arranger::nudge(int places) {
    if (m_model.page() == Kind::Sfx)
        swapSfx(m_model.sfx(), std::clamp(m_model.sfx() + places, 0, audio::sfxCount - 1));
    else
        movePatterns(m_model.selectedPatterns().first + places);
}

void Arranger::swapSfx(int from, int to) {
    const auto followUp = [&] {
        // Two that sound the same change no data, and are one step all the same.
        const document::OneStep oneStep(m_model.document().history(), tr("Move SFX"));
        const QString name = m_model.name(Kind::Sfx, from);
        m_model.setName(Kind::Sfx, from, m_model.name(Kind::Sfx, to));
        m_model.setName(Kind::Sfx, to, name);
        QStringList notice{tr("SFX %1 and %2 changed places.").arg(from).arg(to)};
        notice << renumberInCode(from, to);
        notice << renumberInTables(from, to);
        emit m_model.noticed(notice.join(' '));
    };
    if (from != to && m_model.editWith(tr("Move SFX"), [&](Bank& bank) { audio::swapSfx(bank, from, to); }, followUp))
        m_model.show(Kind::Sfx, to);
}

QStringList Arranger::renumberInCode(int from, int to) {
    std::vector<lang::TextEdit> all;
    int missed = 0;
    for (const int sfx : {from, to}) {
        for (const SoundUse& use : m_model.codeUses(Kind::Sfx, sfx)) {
            const std::string number = std::to_string(from + to - sfx);
            if (use.numeral)
                all.push_back({*use.numeral, use.isQuoted ? '"' + number + '"' : number});
            else
                ++missed;
        }
    }
    document::Document& document = m_model.document();
    const auto [edits, shared] = document::ownEdits(document, std::move(all));
    if (!edits.empty())
        document.editCode(lang::toFileEdits(*document.source(), edits), {tr("Move SFX")});
    QStringList notice;
    if (!edits.empty())
        notice << tr("Calls renumbered in the code: %1.").arg(edits.size());
    if (missed > 0)
        notice << tr("Calls that use a variable, and are yours to change: %1.").arg(missed);
    if (shared > 0)
        notice << tr("Calls left as they are, in files that other carts include too: %1.").arg(shared);
    return notice;
}

QStringList Arranger::renumberInTables(int from, int to) {
    std::array<uint8_t, audio::sfxCount> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    std::swap(numbers[from], numbers[to]);
    document::OpenCart& cart = m_model.document().openCart();
    const document::TableRenumbering tables = cart.assets().renumberTables(project::ColumnType::Sound, numbers);
    // With an editor's name, an undo does not open the file as code.
    if (!tables.edits.empty())
        cart.project().editCode(tables.edits, {tr("Move SFX"), "sfx"});
    return tables.notices();
}

bool Arranger::rearrange(const QString& stepName, const std::function<audio::Origins(Bank&)>& change) {
    audio::Origins origins{};
    const auto moveNames = [&] {
        QStringList names;
        for (const int origin : origins)
            names << (origin == audio::newPattern ? QString() : m_model.name(Kind::Pattern, origin));
        for (int pattern = 0; pattern < audio::patternCount; ++pattern)
            m_model.setName(Kind::Pattern, pattern, names[pattern]);
    };
    if (!m_model.editWith(stepName, [&](Bank& bank) { origins = change(bank); }, moveNames))
        return false;
    // Whether music(N) should follow its pattern depends on what the user meant, so the code is left alone.
    QStringList moves;
    for (int pattern = 0; pattern < audio::patternCount; ++pattern) {
        const int origin = origins[pattern];
        if (origin != pattern && origin != audio::newPattern && !m_model.codeUses(Kind::Pattern, origin).empty())
            moves << tr("%1 is now %2").arg(origin).arg(pattern);
    }
    if (!moves.isEmpty())
        emit m_model.noticed(tr("Check your calls of music(): pattern %1.").arg(moves.join(", ")));
    return true;
}

void Arranger::movePatterns(int to) {
    const IndexSpan span = m_model.selectedPatterns();
    to = std::clamp(to, 0, audio::patternCount - span.count);
    if (rearrange(tr("Move Patterns"),
                  [&](Bank& bank) { return audio::movePatterns(bank, span.first, span.count, to); }))
        m_model.selectPatterns({to, span.count});
}

void Arranger::insertPatterns() {
    const IndexSpan span = m_model.selectedPatterns();
    rearrange(tr("Insert Patterns"), [&](Bank& bank) { return audio::insertPatterns(bank, span.first, span.count); });
}

void Arranger::removePatterns() {
    const IndexSpan span = m_model.selectedPatterns();
    rearrange(tr("Remove Patterns"), [&](Bank& bank) { return audio::removePatterns(bank, span.first, span.count); });
    m_model.setPattern(span.first);
}

void Arranger::toggleMark(audio::PatternMark mark) {
    const int pattern = m_model.pattern();
    m_model.edit(tr("Mark Pattern"), [&](Bank& bank) { bank.setMark(pattern, mark, !bank.hasMark(pattern, mark)); });
}

void Arranger::setChannelOn(int channel, bool on) {
    const int pattern = m_model.pattern();
    m_model.edit(on ? tr("Turn Channel On") : tr("Turn Channel Off"), [&](Bank& bank) {
        audio::Slots free = m_model.freeSlots();
        const int remembered = bank.pattern(pattern).sfx(channel);
        // The numbers of an untouched pattern are no choice of the user's.
        const bool wasChosen = remembered != (audio::emptyPattern[channel] & (audio::sfxCount - 1));
        if (!on)
            bank.setChannel(pattern, channel, std::nullopt);
        else if (wasChosen || free.none())
            bank.setChannel(pattern, channel, remembered);
        else
            audio::openChannel(bank, pattern, channel, free);
    });
}

void Arranger::makeUnique(IndexSpan channels) {
    QStringList copies;
    const auto copyShared = [&](Bank& bank) {
        audio::Slots free = m_model.freeSlots();
        for (int channel = channels.first; channel < channels.end(); ++channel) {
            if (const auto sfx = bank.sfxIn(m_model.pattern(), channel); sfx && audio::timesUsed(bank, *sfx) > 1)
                copies << tr("%1 to %2").arg(*sfx).arg(audio::makeUnique(bank, m_model.pattern(), channel, free));
        }
    };
    if (m_model.edit(tr("Make Unique"), copyShared))
        emit m_model.noticed(copies.isEmpty() ? tr("No SFX is shared here.")
                                              : tr("Copied SFX %1.").arg(copies.join(", ")));
}

} // namespace sound
