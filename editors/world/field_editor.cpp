#include "world/field_editor.h"

#include "canvas/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QWheelEvent>
#include <span>

namespace world {
namespace {

using assets::FieldType;

class NumberBox : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override { return QString::number(value, 'g', 9); }
    /// Scrolling past it changes nothing.
    void wheelEvent(QWheelEvent* event) override { hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore(); }
};

/// A line of text shows a line end as \n, and so a backslash as two.
QString asOneLine(const std::string& text) {
    return QString::fromStdString(text).replace('\\', "\\\\").replace('\n', "\\n");
}

std::string fromOneLine(const QString& line) {
    QStringList parts = line.split("\\\\");
    return parts.replaceInStrings("\\n", "\n").join('\\').toStdString();
}

} // namespace

QDoubleSpinBox* numberBox(const QString& name) {
    QDoubleSpinBox* box = canvas::described(new NumberBox, name);
    box->setLocale(QLocale::c());
    box->setDecimals(4);
    box->setRange(-32768, 32767.9999);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

FieldEditor::FieldEditor(const assets::KindField& field, const World& world) : m_type(field.type) {
    const QString name = QString::fromStdString(field.name);
    if (m_type == FieldType::Number) {
        auto* box = numberBox(name);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] { emit edited(true); });
        m_control = box;
    } else if (m_type == FieldType::Flag) {
        auto* box = canvas::described(new QCheckBox, name);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this] { emit edited(false); });
        m_control = box;
    } else if (m_type == FieldType::Text) {
        auto* line = canvas::described(new QLineEdit, name, tr("\\n starts a new line"));
        connect(line, &QLineEdit::textEdited, this, [this] { emit edited(true); });
        m_control = line;
    } else if (m_type == FieldType::Choice || m_type == FieldType::Level) {
        QComboBox* box = canvas::choice(name, {});
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (const std::string& choice : field.choices)
            box->addItem(QString::fromStdString(choice), QString::fromStdString(choice));
        if (m_type == FieldType::Level)
            box->addItem(tr("none"), QString());
        for (const assets::WorldLevel& level :
             m_type == FieldType::Level ? std::span(world.levels) : std::span<const assets::WorldLevel>())
            box->addItem(QString::fromStdString(level.name), QString::fromStdString(level.path));
        connect(box, &QComboBox::activated, this, [this] { emit edited(false); });
        m_control = box;
    } else {
        m_control = new canvas::Caption({}, "plain");
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_control);
    setFocusProxy(m_control);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void FieldEditor::setValue(const std::string& value, const Level* level) {
    const QSignalBlocker quiet(this);
    const QString text = QString::fromStdString(value);
    const std::vector<assets::FieldPoint> points = assets::pointsIn(value);
    const Entity* const target = level ? level->entity(text.toInt()) : nullptr;
    m_value = value;
    if (auto* number = qobject_cast<QDoubleSpinBox*>(m_control); number && number->value() != text.toDouble()) {
        number->setValue(text.toDouble());
    } else if (auto* flag = qobject_cast<QCheckBox*>(m_control)) {
        flag->setChecked(value == "true");
    } else if (auto* line = qobject_cast<QLineEdit*>(m_control); line && fromOneLine(line->text()) != value) {
        line->setText(asOneLine(value));
        line->setCursorPosition(0);
    } else if (auto* choice = qobject_cast<QComboBox*>(m_control)) {
        choice->setPlaceholderText(text);
        choice->setCurrentIndex(choice->findData(text));
    } else if (auto* label = qobject_cast<QLabel*>(m_control)) {
        label->setText(m_type == FieldType::Entity ? (target ? tr("%1 at %2, %3")
                                                                   .arg(QString::fromStdString(target->kind))
                                                                   .arg(target->box.x)
                                                                   .arg(target->box.y)
                                                             : tr("none"))
                       : points.empty()            ? tr("none")
                       : m_type == FieldType::Path ? tr("points: %1").arg(points.size())
                                                   : QStringLiteral("%1, %2").arg(points[0].x).arg(points[0].y));
    }
}

std::string FieldEditor::value() const {
    if (const auto* number = qobject_cast<QDoubleSpinBox*>(m_control))
        return tiled::numberText(number->value());
    if (const auto* flag = qobject_cast<QCheckBox*>(m_control))
        return flag->isChecked() ? "true" : "false";
    if (const auto* line = qobject_cast<QLineEdit*>(m_control))
        return fromOneLine(line->text());
    const auto* choice = qobject_cast<QComboBox*>(m_control);
    return choice && choice->currentIndex() >= 0 ? choice->currentData().toString().toStdString() : m_value;
}

} // namespace world
