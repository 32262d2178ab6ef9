#include "sound/scale_menu.h"

#include "common/theme.h"
#include "sound/controls.h"
#include "sound/look.h"

#include <QGridLayout>
#include <QToolButton>
#include <QWidgetAction>

namespace sound {
namespace {

using audio::octaveSize;
using audio::Scale;
using common::grid;

QList<std::pair<QString, Scale>> namedScales() {
    return {
        {ScaleMenu::tr("Minor pentatonic"), Scale()},          {ScaleMenu::tr("Major pentatonic"), {0b0010'1001'0101}},
        {ScaleMenu::tr("Major"), {0b1010'1011'0101}},          {ScaleMenu::tr("Minor"), {0b0101'1010'1101}},
        {ScaleMenu::tr("Harmonic minor"), {0b1001'1010'1101}}, {ScaleMenu::tr("Blues"), {0b0100'1110'1001}},
        {ScaleMenu::tr("Whole tone"), {0b0101'0101'0101}},     {ScaleMenu::tr("Diminished 7th"), {0b0010'0100'1001}}};
}

} // namespace

ScaleMenu::ScaleMenu(SoundModel& model, QWidget* parent) : QMenu(tr("Scale"), parent), m_model(model) {
    auto* keyboard = new QWidgetAction(this);
    keyboard->setDefaultWidget(newKeyboard());
    addAction(keyboard);
    addSeparator();
    for (const auto& [name, scale] : namedScales())
        addAction(name, this, [this, plain = scale] { setScale(plain.transposed(m_root)); });
    connect(this, &QMenu::aboutToShow, this, &ScaleMenu::refresh);
}

QWidget* ScaleMenu::newKeyboard() {
    auto* keyboard = new QWidget;
    auto* table = new QGridLayout(keyboard);
    table->setContentsMargins(grid, grid, grid, grid);
    table->setSpacing(grid / 2);
    // Each key is two columns wide, and a black one lies across two white ones.
    constexpr std::array columns{0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12};
    for (int pitch = 0; pitch < octaveSize; ++pitch) {
        const QString name = noteName(pitch);
        QToolButton* key =
            textButton(name, {"scale." + name, name, tr("Whether %1 belongs to the scale").arg(name)}, true);
        key->setFixedSize(8 * grid, 7 * grid);
        connect(key, &QToolButton::clicked, this,
                [this, pitch] { setScale({m_model.brush().scale.notes ^ 1 << pitch}); });
        table->addWidget(key, isBlackKey(pitch) ? 0 : 1, columns[pitch], 1, 2);
        m_keys << key;
    }
    for (int column = 0; column < columns.back() + 2; ++column)
        table->setColumnMinimumWidth(column, 4 * grid);
    const auto addTool = [&](const QString& id, const QString& text, const QString& tip, int column, int semitones) {
        QToolButton* tool = textButton(text, {id, text, tip});
        connect(tool, &QToolButton::clicked, this, [this, semitones] {
            const Scale scale = m_model.brush().scale;
            m_root = (m_root + semitones + octaveSize) % octaveSize;
            setScale(semitones == 0 ? Scale{scale.notes ^ Scale::everyNote} : scale.transposed(semitones));
        });
        table->addWidget(tool, 2, column, 1, 4, Qt::AlignCenter);
    };
    addTool("scale.lower", tr("Lower"), tr("Move the scale down a semitone"), 0, -1);
    addTool("scale.invert", tr("Invert"), tr("Take the notes that are not in the scale"), 5, 0);
    addTool("scale.raise", tr("Raise"), tr("Move the scale up a semitone"), 10, 1);
    return keyboard;
}

QString ScaleMenu::scaleName() const {
    for (const auto& [name, scale] : namedScales()) {
        if (scale.transposed(m_root).notes == m_model.brush().scale.notes)
            return noteName(m_root) + ' ' + name.toLower();
    }
    return tr("Own scale");
}

void ScaleMenu::setScale(Scale scale) {
    NoteBrush brush = m_model.brush();
    brush.scale = scale;
    m_model.setBrush(brush);
    refresh();
}

void ScaleMenu::refresh() {
    for (int pitch = 0; pitch < octaveSize; ++pitch)
        m_keys[pitch]->setChecked(m_model.brush().scale.has(pitch));
}

} // namespace sound
