#include "sound/controls.h"

#include "common/action_registry.h"
#include "common/enter_key.h"
#include "common/theme.h"
#include "document/names.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QStyleOptionToolButton>
#include <QToolButton>

namespace sound {
namespace {

using common::grid;

/// To the notes of the page that holds a control.
void giveKeyboardBack(const QWidget* control) {
    QWidget* page = control->parentWidget();
    while (page && !page->focusProxy())
        page = page->parentWidget();
    if (page)
        page->setFocus();
}

/// With an icon, it shows its number under that.
class ChoiceButton : public QToolButton {
protected:
    void paintEvent(QPaintEvent* event) override {
        if (icon().isNull())
            return QToolButton::paintEvent(event);
        QStyleOptionToolButton plain;
        initStyleOption(&plain);
        plain.icon = {};
        plain.text.clear();
        QPainter painter(this);
        style()->drawComplexControl(QStyle::CC_ToolButton, &plain, &painter, this);
        icon().paint(&painter, QRect((width() - 4 * grid) / 2, 2, 4 * grid, 4 * grid));
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        painter.setPen(isChecked() ? common::Theme::current().text : common::Theme::current().muted);
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, text());
    }
};

} // namespace

void applyNaming(QWidget* widget, const Naming& naming) {
    widget->setObjectName(naming.id);
    widget->setAccessibleName(naming.name);
    widget->setToolTip(naming.tip);
}

QHBoxLayout* addBar(QBoxLayout* column) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(2 * grid, grid, 2 * grid, grid);
    bar->setSpacing(grid);
    column->addLayout(bar);
    return bar;
}

QLabel* caption(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    common::setLook(label, "tone", "muted");
    return label;
}

QLabel* remark(const QString& id) {
    QLabel* label = caption();
    label->setObjectName(id);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QToolButton* textButton(const QString& text, const Naming& naming, bool checkable) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setCheckable(checkable);
    button->setFocusPolicy(Qt::TabFocus);
    applyNaming(button, naming);
    return button;
}

QButtonGroup* addChoices(QBoxLayout* bar, const QString& id, const QStringList& tips, QSize size) {
    auto* group = new QButtonGroup(bar);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    bar->addLayout(row);
    for (int at = 0; at < tips.size(); ++at) {
        const QString number = QString::number(at);
        auto* button = new ChoiceButton;
        button->setText(number);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        applyNaming(button, {id + '.' + number, tips[at].section('\n', 0, 0), tips[at]});
        button->setFixedSize(size);
        common::setLook(button, "tight", "true");
        group->addButton(button, at);
        row->addWidget(button);
    }
    return group;
}

NumberBox::NumberBox(const Naming& naming, int least, int most) {
    applyNaming(this, naming);
    setRange(least, most);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setFixedWidth(fontMetrics().horizontalAdvance(QString::number(std::max(most, -10 * least))) + 9 * grid);
}

void NumberBox::display(int value) {
    const QSignalBlocker blocker(this);
    if (value != this->value())
        setValue(value);
}

void NumberBox::drive(SoundModel& model, const QString& stepName,
                      const std::function<void(audio::Bank&, int)>& change) {
    connect(&model, &SoundModel::changed, this, [this] { m_gesture = m_editing ? m_gesture : 0; });
    connect(this, &QSpinBox::valueChanged, this, [this, &model, stepName, change](int value) {
        m_gesture = m_gesture != 0 ? m_gesture : model.newGesture();
        m_editing = true;
        model.edit(stepName, [&](audio::Bank& bank) { change(bank, value); }, m_gesture);
        m_editing = false;
    });
}

bool NumberBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Space || key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))
            return false;
        if (common::isEnter(key))
            event->accept();
    }
    const bool handled = QSpinBox::event(event);
    if (event->type() == QEvent::KeyPress && common::isEnter(*static_cast<QKeyEvent*>(event)))
        giveKeyboardBack(this);
    return handled;
}

void NumberBox::mouseReleaseEvent(QMouseEvent* event) {
    QSpinBox::mouseReleaseEvent(event);
    giveKeyboardBack(this);
}

NameBox::NameBox(SoundModel& model, Kind kind) : m_model(model), m_kind(kind) {
    applyNaming(this, {kind == Kind::Sfx ? "sfxName" : "patternName", tr("Name"),
                       tr("A name for your own use. It is saved in the .p8 file and costs the cart nothing.")});
    setPlaceholderText(tr("Name"));
    setMaxLength(document::maxNameLength);
    setMinimumWidth(20 * grid);
    setMaximumWidth(44 * grid);
    connect(this, &QLineEdit::editingFinished, this, &NameBox::commit);
    connect(&model, &SoundModel::opened, this, [this] { setModified(false); });
    connect(&model, &SoundModel::changed, this, &NameBox::refresh);
}

void NameBox::commit() {
    if (!isModified())
        return;
    setModified(false);
    m_model.setName(m_kind, m_number, text());
}

void NameBox::refresh() {
    // What is being typed stays with its own number, even if the playhead moves on.
    if (isModified())
        return;
    m_number = m_kind == Kind::Sfx ? m_model.sfx() : m_model.pattern();
    setText(m_model.name(m_kind, m_number));
    setCursorPosition(0);
}

bool NameBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save))
        commit();
    return QLineEdit::event(event);
}

void NameBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        setModified(false);
    if (event->key() != Qt::Key_Escape && !common::isEnter(*event)) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    commit();
    refresh();
    giveKeyboardBack(this);
}

} // namespace sound
