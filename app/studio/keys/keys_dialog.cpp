#include "studio/keys/keys_dialog.h"

#include "code/popups/item_list.h"
#include "common/theme.h"

#include <QButtonGroup>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>

namespace studio {
namespace {

using common::grid;

QPushButton* button(const QString& text, const QString& tip) {
    auto* made = new QPushButton(text);
    made->setToolTip(tip);
    made->setAutoDefault(false);
    return made;
}

} // namespace

KeysDialog::KeysDialog(KeyMap& keys, QWidget* parent)
    : QDialog(parent), m_keys(keys), m_search(new QLineEdit),
      m_list(new code::ItemList(tr("Commands"), tr("No command has that name or key."))), m_key(new QKeySequenceEdit),
      m_assign(button(tr("&Assign"), tr("Use this key in place of the command's others"))),
      m_add(button(tr("A&dd"), tr("Use this key as well as the command's others"))),
      m_remove(button(tr("Re&move"), tr("Leave the command without a key"))),
      m_reset(button(tr("&Reset"), tr("Give the command the keys of the preset"))),
      m_resetAll(button(tr("Reset A&ll"), tr("Give every command the keys of the preset"))), m_note(new QLabel) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    m_note->setTextFormat(Qt::PlainText);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* done = button(tr("&Close"), tr("The changes are already in effect  (Esc)"));
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_resetAll);
    footer->addStretch();
    footer->addWidget(done);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4 * grid, 4 * grid, 4 * grid, 4 * grid);
    layout->setSpacing(2 * grid);
    layout->addLayout(makeHeader());
    layout->addWidget(m_list, 1);
    layout->addLayout(makeEditor());
    layout->addWidget(m_note);
    layout->addLayout(footer);
    resize(160 * grid, 140 * grid);

    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_resetAll, &QPushButton::clicked, &keys, &KeyMap::resetAll);
    connect(m_list, &code::ItemList::rowChanged, this, &KeysDialog::showCurrent);
    connect(m_list, &code::ItemList::chosen, m_key, qOverload<>(&QWidget::setFocus));
    connect(&keys, &KeyMap::changed, this, &KeysDialog::refresh);
    refresh();
}

QLayout* KeysDialog::makeHeader() {
    m_search->setPlaceholderText(tr("Search by command or key"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_list->setRow(-1);
        refresh();
    });
    connect(m_search, &QLineEdit::returnPressed, m_key, qOverload<>(&QWidget::setFocus));

    auto* header = new QHBoxLayout;
    header->addWidget(m_search, 1);
    header->addSpacing(2 * grid);
    header->addWidget(new QLabel(tr("Preset:")));
    auto* presets = new QButtonGroup(this);
    const std::array choices{
        button(tr("&Standard"), tr("The keys of desktop editors")),
        button(tr("&PICO-8"), tr("The keys of PICO-8's editors. Shift and a letter type a glyph."))};
    for (int index = 0; QPushButton* choice : choices) {
        choice->setCheckable(true);
        choice->setChecked(index == static_cast<int>(m_keys.preset()));
        presets->addButton(choice, index++);
        header->addWidget(choice);
    }
    connect(presets, &QButtonGroup::idClicked, this, [this](int index) {
        m_keys.setPreset(static_cast<KeyMap::Preset>(index));
        emit presetChosen(m_keys.preset());
    });
    return header;
}

QLayout* KeysDialog::makeEditor() {
    m_key->setMaximumSequenceLength(1);
    m_key->setAccessibleName(tr("New key"));
    connect(m_key, &QKeySequenceEdit::keySequenceChanged, this, &KeysDialog::checkKey);
    connect(m_assign, &QPushButton::clicked, this, [this] { assign(false); });
    connect(m_add, &QPushButton::clicked, this, [this] { assign(true); });
    connect(m_remove, &QPushButton::clicked, this, [this] { m_keys.setKeys(current(), {}); });
    connect(m_reset, &QPushButton::clicked, this, [this] { m_keys.reset(current()); });
    auto* editor = new QHBoxLayout;
    editor->addWidget(m_key, 1);
    for (QPushButton* each : {m_assign, m_add, m_remove, m_reset})
        editor->addWidget(each);
    return editor;
}

QAction* KeysDialog::current() const {
    return m_list->row() < 0 ? nullptr : m_keys.actions().at(m_list->items().at(m_list->row()).id);
}

void KeysDialog::refresh() {
    const qsizetype chosen = m_keys.actions().indexOf(current());
    QList<code::Item> all;
    for (const QAction* action : m_keys.actions()) {
        const QString keys = keysText(action->shortcuts());
        all.append({action->iconText(), categoryOf(action) + ' ' + keys, keys});
        all.back().id = static_cast<int>(all.size()) - 1;
    }
    std::ranges::stable_sort(all, {},
                             [this](const code::Item& item) { return categoryOf(m_keys.actions().at(item.id)); });
    QList<code::Item> found = code::matching(all, m_search->text());
    for (code::Item& item : found) {
        const QAction* action = m_keys.actions().at(item.id);
        item.detail = m_keys.isChanged(action) ? tr("%1 · changed").arg(categoryOf(action)) : categoryOf(action);
    }
    m_list->setItems(found);
    const auto row = std::ranges::find(found, chosen, &code::Item::id);
    m_list->setRow(row == found.end() ? 0 : static_cast<int>(row - found.begin()));
    showCurrent();
}

void KeysDialog::showCurrent() {
    const QAction* action = current();
    m_key->clear();
    m_key->setEnabled(action);
    m_remove->setEnabled(action && !action->shortcuts().isEmpty());
    m_reset->setEnabled(action && m_keys.isChanged(action));
    m_resetAll->setEnabled(m_keys.hasChanges());
    checkKey();
}

void KeysDialog::checkKey() {
    const QKeySequence key = m_key->keySequence();
    const bool isReady = current() && !key.isEmpty();
    m_assign->setEnabled(isReady);
    m_add->setEnabled(isReady && !current()->shortcuts().contains(key));
    QStringList rivals;
    for (const QAction* rival : isReady ? m_keys.rivals(current(), key) : QList<QAction*>())
        rivals << QStringLiteral("%1 (%2)").arg(rival->iconText(), categoryOf(rival));
    common::setLook(m_note, "tone", rivals.isEmpty() ? "muted" : "error");
    if (!rivals.isEmpty())
        m_note->setText(tr("This takes the key from %1.").arg(rivals.join(", ")));
    else
        m_note->setText(isReady ? tr("This key is free.") : tr("Click a command, then press its new key."));
}

void KeysDialog::assign(bool keepsOthers) {
    m_keys.setKeys(current(), (keepsOthers ? current()->shortcuts() : KeyMap::Keys()) << m_key->keySequence());
}

} // namespace studio
