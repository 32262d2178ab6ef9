#include "world/kind_dialog.h"

#include "canvas/sheet_picker.h"
#include "canvas/sprite_sheet.h"
#include "canvas/widgets.h"
#include "common/icons.h"
#include "common/theme.h"
#include "world/field_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace world {

KindDialog::KindDialog(const canvas::ArtContext& context, std::shared_ptr<const World> world, const EntityKind& kind,
                       QWidget* parent)
    : QDialog(parent), m_world(std::move(world)), m_before(kind),
      m_name(canvas::described(new QLineEdit(QString::fromStdString(kind.name)), tr("Name in the code"))),
      m_width(canvas::described(new QSpinBox, tr("Width in pixels"))),
      m_height(canvas::described(new QSpinBox, tr("Height in pixels"))),
      m_isPlayer(canvas::described(new QCheckBox(tr("The &player starts as this")), tr("The player starts as this"),
                                   tr("Play from Here moves it, and the path of a play follows it"))),
      m_sprite(kind.sprite), m_refusal(new QLabel) {
    const bool isOfLevels = kind.name == EntityKind::levelName;
    setWindowTitle(isOfLevels                 ? tr("Fields of Levels")
                   : m_world->kind(kind.name) ? tr("Kind of Entity")
                                              : tr("New Kind of Entity"));
    auto* looks = new QWidget;
    looks->setLayout(makeLooks(context));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_done = buttons->button(QDialogButtonBox::Ok);
    m_refusal->setObjectName("kindRefusal");
    m_refusal->setTextFormat(Qt::PlainText);
    m_refusal->setWordWrap(true);
    common::setLook(m_refusal, "tone", "error");
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(4 * common::grid);
    layout->addWidget(looks, 0, 0);
    layout->addLayout(makeFields(), 0, 1);
    layout->addWidget(m_refusal, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    looks->setHidden(isOfLevels);
    for (const assets::KindField& field : kind.fields)
        addRow(field, false);
    connect(m_name, &QLineEdit::textChanged, this, &KindDialog::check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_name->selectAll();
    m_name->setFocus();
    check();
}

QLayout* KindDialog::makeLooks(const canvas::ArtContext& context) {
    canvas::SheetPicker* sheet = canvas::newSpriteSheet(context, false);
    sheet->setFixedSize(QSize(2, 2) * cart::layout::side);
    const auto showBlock = [this, sheet] {
        const QRect pixels(canvas::placeOf(m_sprite) * cart::spriteSide, QSize(m_width->value(), m_height->value()));
        sheet->setBlock(canvas::spritesOf(pixels & canvas::extentOf(canvas::Surface::Sheet)));
    };
    auto* size = new QHBoxLayout;
    for (const auto& [field, value] : {std::pair(m_width, m_before.width), {m_height, m_before.height}}) {
        field->setRange(1, cart::layout::side);
        field->setValue(value);
        size->addWidget(field, 1);
        connect(field, &QSpinBox::valueChanged, this, showBlock);
    }
    size->insertWidget(1, new QLabel(QStringLiteral("×")));
    showBlock();
    connect(sheet, &canvas::SheetPicker::picked, this, [this](const QRect block) {
        m_sprite = canvas::spriteAt(block.topLeft());
        m_width->setValue(block.width() * cart::spriteSide);
        m_height->setValue(block.height() * cart::spriteSide);
    });
    m_isPlayer->setChecked(m_world->player() && m_world->player()->name == m_before.name);
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("&Name"), m_name);
    form->addRow(sheet);
    form->addRow(new canvas::Caption(tr("With sprite 0 it is a box, as for a trigger.")));
    form->addRow(canvas::labelFor(tr("&Size"), m_width), size);
    form->addRow(m_isPlayer);
    return form;
}

QLayout* KindDialog::makeFields() {
    auto* lines = new QWidget;
    m_lines = new QVBoxLayout(lines);
    m_lines->setContentsMargins({});
    m_lines->setSpacing(common::grid);
    auto* scroll = new QScrollArea;
    scroll->setWidget(lines);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumSize(124 * common::grid, 60 * common::grid);
    QPushButton* add = canvas::described(new QPushButton(common::icon("add"), tr("&Add a Field")), tr("Add a field"));
    add->setAutoDefault(false);
    m_lines->addWidget(add, 0, Qt::AlignLeft);
    m_lines->addStretch();
    connect(add, &QPushButton::clicked, this, [this] {
        addRow({{}, assets::FieldType::Number, "0"}, true);
        m_rows.back().name->setFocus();
    });
    auto* column = new QVBoxLayout;
    column->addWidget(new canvas::Caption(tr("Fields: the name in the code, the type and the default")));
    column->addWidget(scroll, 1);
    return column;
}

void KindDialog::addRow(const assets::KindField& field, bool isNew) {
    QStringList choices;
    for (const std::string& choice : field.choices)
        choices << QString::fromStdString(choice);
    Row& row = m_rows.emplace_back(
        Row{isNew ? "" : field.name, new QWidget,
            canvas::described(new QLineEdit(QString::fromStdString(field.name)), tr("Name of the field")),
            canvas::choice(tr("Type of the field"), {tr("Number"), tr("Flag"), tr("Text"), tr("Choice"), tr("Point"),
                                                     tr("Path"), tr("Entity"), tr("Level")}),
            canvas::described(new QLineEdit(choices.join(", ")), tr("Choices, with commas between them")), nullptr,
            canvas::described(new QToolButton, tr("Remove the field"))});
    row.remove->setIcon(common::icon("clear"));
    row.remove->setFocusPolicy(Qt::TabFocus);
    row.name->setFixedWidth(28 * common::grid);
    row.type->setCurrentIndex(static_cast<int>(field.type));
    row.choices->setPlaceholderText(tr("left, right"));
    auto* line = new QHBoxLayout(row.line);
    line->setContentsMargins({});
    line->setSpacing(common::grid);
    line->addWidget(row.name);
    line->addWidget(row.type);
    line->addWidget(row.choices, 3);
    line->addWidget(row.remove);
    m_lines->insertWidget(m_lines->count() - 2, row.line);
    showUsual(row, field.usual.value_or(""));
    connect(row.name, &QLineEdit::textChanged, this, &KindDialog::check);
    connect(row.type, &QComboBox::currentIndexChanged, this, [this, &row] { showUsual(row, {}); });
    connect(row.choices, &QLineEdit::textChanged, this, [this, &row] { showUsual(row, row.usual->value()); });
    connect(row.remove, &QToolButton::clicked, this, [this, &row] {
        row.line->deleteLater();
        m_rows.remove_if([&row](const Row& other) { return &other == &row; });
        check();
    });
}

void KindDialog::showUsual(Row& row, const std::string& value) {
    delete std::exchange(row.usual, nullptr);
    assets::KindField field = fieldOf(row);
    const bool isChoice = field.type == assets::FieldType::Choice;
    field.name = tr("Default of the field").toStdString();
    row.usual = new FieldEditor(field, *m_world);
    const bool isNoChoice = isChoice && !field.choices.empty() && std::ranges::count(field.choices, value) == 0;
    row.usual->setValue(isNoChoice ? field.choices.front() : value, nullptr);
    row.choices->setVisible(isChoice);
    static_cast<QBoxLayout*>(row.line->layout())->insertWidget(3, row.usual, 2);
    row.usual->show();
    setTabOrder({row.name, row.type, row.choices, row.usual->focusProxy(), row.remove});
    check();
}

assets::KindField KindDialog::fieldOf(const Row& row) {
    assets::KindField field{row.name->text().trimmed().toStdString(),
                            static_cast<assets::FieldType>(row.type->currentIndex()),
                            row.usual ? row.usual->value() : ""};
    for (const QString& choice :
         field.type == assets::FieldType::Choice ? row.choices->text().split(',') : QStringList()) {
        if (!choice.trimmed().isEmpty())
            field.choices.push_back(choice.trimmed().toStdString());
    }
    return field;
}

EntityKind KindDialog::kind() const {
    EntityKind kind{m_name->text().trimmed().toStdString(), m_sprite, m_width->value(), m_height->value(),
                    m_isPlayer->isChecked()};
    for (const Row& row : m_rows) {
        if (!row.name->text().trimmed().isEmpty() || !row.oldName.empty())
            kind.fields.push_back(fieldOf(row));
    }
    return kind;
}

std::map<std::string, std::string> KindDialog::oldFields() const {
    std::map<std::string, std::string> names;
    for (const Row& row : m_rows) {
        if (!row.oldName.empty())
            names[fieldOf(row).name] = row.oldName;
    }
    return names;
}

QString KindDialog::refusal() const {
    const EntityKind wanted = kind();
    QString rule = tr("A name has small letters, digits and _, with no digit first, and is no keyword.");
    if (assets::keyOf(wanted.name, "?") != wanted.name)
        return rule;
    if (wanted.name != m_before.name && m_world->kind(wanted.name))
        return tr("'%1' is taken.").arg(QString::fromStdString(wanted.name));
    if (wanted.fields.size() > EntityKind::mostFields)
        return tr("A kind has up to %1 fields.").arg(EntityKind::mostFields);
    for (const assets::KindField& field : wanted.fields) {
        if (assets::keyOf(field.name, "?") != field.name)
            return rule;
        if (assets::isBuiltInField(field.name, m_before.name == EntityKind::levelName))
            return tr("Each has a field '%1' already.").arg(QString::fromStdString(field.name));
        if (wanted.find(field.name) != &field)
            return tr("'%1' is taken.").arg(QString::fromStdString(field.name));
        if (field.type == assets::FieldType::Choice && field.choices.empty())
            return tr("Type the choices of '%1', with commas between them.").arg(QString::fromStdString(field.name));
    }
    return {};
}

void KindDialog::check() {
    m_refusal->setText(refusal());
    m_done->setEnabled(m_refusal->text().isEmpty());
}

} // namespace world
