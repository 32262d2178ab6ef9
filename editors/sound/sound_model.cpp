#include "sound/sound_model.h"

#include "audio/editing/arrange.h"
#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "document/document.h"
#include "document/names.h"

namespace sound {
namespace {

using document::Document;
namespace layout = cart::layout;

/// Names an editor in the undo history.
QString wordFor(Kind kind) {
    return kind == Kind::Sfx ? QStringLiteral("sfx") : QStringLiteral("pattern");
}

document::NameKind namedAs(Kind kind) {
    return kind == Kind::Sfx ? document::NameKind::Sfx : document::NameKind::Pattern;
}

} // namespace

SoundModel::SoundModel(Document& document) : m_document(document), m_bank(document.cart().data) {
    const auto forgetTables = [this] { m_inTables.reset(); };
    connect(&document, &Document::noteChanged, this, forgetTables);
    connect(&document, &Document::cartReplaced, this, forgetTables);
    connect(&document, &Document::sourceChanged, this, forgetTables);
    connect(this, &SoundModel::bankChanged, this, &SoundModel::changed);
    connect(this, &SoundModel::selectionChanged, this, &SoundModel::changed);
    connect(&document, &Document::dataEdited, this, &SoundModel::follow);
    connect(&document, &Document::cartReplaced, this, &SoundModel::reload);
    connect(&document, &Document::noteChanged, this, &SoundModel::changed);
    connect(&document, &Document::sourceChanged, this, [this] {
        m_codeUses.reset();
        emit changed();
    });
    connect(&document, &Document::opened, this, [this] {
        m_codeUses.reset();
        emit opened();
        reload();
        setPattern(std::clamp(m_document.openCart().places().value("pattern").toInt(), 0, layout::patternCount - 1));
        setSfx(std::clamp(m_document.openCart().places().value("sfx").toInt(), 0, layout::sfxCount - 1));
    });
    connect(&document, &Document::leaving, this,
            [this] { m_document.openCart().places().insert({{"pattern", m_pattern}, {"sfx", m_sfx}}); });
}

void SoundModel::reload() {
    m_bank = audio::Bank(m_document.cart().data);
    emit bankChanged();
}

void SoundModel::follow(const document::DataEdit& edit) {
    if (!edit.touches(layout::music, layout::dataSize - layout::music))
        return;
    reload();
    const bool onSfxPage = edit.editor == wordFor(Kind::Sfx);
    if (!onSfxPage && edit.editor != wordFor(Kind::Pattern))
        return;
    emit wanted();
    if (!edit.isReplayed)
        return;
    const int sfx = std::max(edit.addresses.back() - layout::sfx, 0) / layout::sfxSize;
    const std::vector<int> users = audio::patternsUsing(m_bank, sfx);
    if (onSfxPage)
        show(Kind::Sfx, edit.touches(audio::Sfx::address(m_sfx), layout::sfxSize) ? m_sfx : sfx);
    else if (edit.addresses.front() < layout::sfx)
        show(Kind::Pattern, (edit.addresses.front() - layout::music) / layout::patternSize);
    else
        show(Kind::Pattern, users.empty() || std::ranges::count(users, m_pattern) > 0 ? m_pattern : users.front());
}

bool SoundModel::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const cart::Error& error) {
        emit refused(common::translated(error.message()));
        return false;
    }
}

void SoundModel::commit(const audio::Bank& bank, const QString& stepName, int gesture) {
    m_document.editData(bank.data(), {stepName, wordFor(m_page), gesture});
}

bool SoundModel::edit(const QString& stepName, const Change& change, int gesture) {
    audio::Bank bank(m_document.cart().data);
    if (!attempt([&] { change(bank); }))
        return false;
    commit(bank, stepName, gesture);
    return true;
}

bool SoundModel::editWith(const QString& stepName, const Change& change, const std::function<void()>& more) {
    audio::Bank bank(m_document.cart().data);
    if (!attempt([&] { change(bank); }))
        return false;
    // A macro stays in the history even if it is empty.
    const bool isMacro = bank.data() != m_document.cart().data;
    if (isMacro)
        m_document.history().beginMacro(stepName);
    commit(bank, stepName, 0);
    more();
    if (isMacro)
        m_document.history().endMacro();
    return true;
}

int SoundModel::newGesture() {
    return m_document.newGesture();
}

QString SoundModel::name(Kind kind, int number) const {
    return document::nameOf(m_document, namedAs(kind), number);
}

void SoundModel::setName(Kind kind, int number, const QString& name) {
    document::setName(m_document, namedAs(kind), number, name, kind == Kind::Sfx ? tr("Name SFX") : tr("Name Pattern"));
}

std::vector<SoundUse> SoundModel::codeUses(Kind kind, int number) const {
    if (!m_codeUses)
        m_codeUses = findSoundUses(*m_document.analysis());
    std::vector<SoundUse> uses;
    std::ranges::copy_if(*m_codeUses, std::back_inserter(uses),
                         [&](const SoundUse& use) { return use.kind == kind && use.number == number; });
    return uses;
}

bool SoundModel::isInTable(int sfx) const {
    if (!m_inTables) {
        audio::Slots used;
        for (const document::TableUse& use :
             m_document.openCart().assets().tableUses(project::ColumnType::Sound, audio::sfxCount))
            used.set(use.number);
        m_inTables = used;
    }
    return m_inTables->test(sfx);
}

audio::Slots SoundModel::freeSlots() const {
    audio::Slots free = audio::freeSlots(m_bank);
    for (int sfx = 0; sfx < audio::sfxCount; ++sfx)
        free[sfx] = free[sfx] && name(Kind::Sfx, sfx).isEmpty() && codeUses(Kind::Sfx, sfx).empty() && !isInTable(sfx);
    return free;
}

void SoundModel::setPage(Kind page) {
    if (std::exchange(m_page, page) != page)
        emit selectionChanged();
}

void SoundModel::setSfx(int sfx) {
    sfx = std::clamp(sfx, 0, audio::sfxCount - 1);
    if (std::exchange(m_sfx, sfx) != sfx)
        emit selectionChanged();
}

void SoundModel::setPattern(int pattern, bool extend) {
    m_pattern = std::clamp(pattern, 0, audio::patternCount - 1);
    m_patternAnchor = extend ? m_patternAnchor : m_pattern;
    m_patterns = IndexSpan::between(m_patternAnchor, m_pattern);
    emit selectionChanged();
    emit patternsChosen();
}

void SoundModel::selectPatterns(IndexSpan patterns) {
    m_patternAnchor = patterns.last();
    setPattern(patterns.first, true);
}

void SoundModel::followPattern(int pattern) {
    m_pattern = pattern;
    if (m_patterns.count == 1)
        m_patterns.first = m_patternAnchor = pattern;
    emit selectionChanged();
}

void SoundModel::show(Kind kind, int number) {
    setPage(kind);
    if (kind == Kind::Sfx)
        setSfx(number);
    else if (number != m_pattern)
        setPattern(number);
    emit wanted();
}

void SoundModel::setBrush(const NoteBrush& brush) {
    m_brush = brush;
    emit brushChanged();
}

} // namespace sound
