#include "table/split_dialog.h"

#include "canvas/widgets.h"
#include "common/theme.h"
#include "document/document.h"
#include "document/links.h"
#include "table/split_source.h"
#include "table/table_editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>

namespace table {
namespace {

/// The usual ones, and `current`.
QComboBox* separatorChoice(const QString& name, char current, bool mayBeNone) {
    QComboBox* box = canvas::choice(name, {});
    if (mayBeNone)
        box->addItem(SplitDialog::tr("none"), 0);
    for (const char separator : std::string(",;|:/ \n") + current) {
        const QString text = separator == '\n'  ? SplitDialog::tr("line")
                             : separator == ' ' ? SplitDialog::tr("space")
                                                : QString(QChar::fromLatin1(separator));
        if (separator && box->findData(int{separator}) < 0)
            box->addItem(text, int{separator});
    }
    box->setCurrentIndex(box->findData(int{current}));
    return box;
}

} // namespace

bool SplitDialog::openAt(document::Document& document, document::Links& links, uint32_t offset, QWidget* parent,
                         bool onlySplit) {
    std::optional<lang::SplitString> string = lang::SplitString::at(*document.analysis(), offset);
    if (!string || (onlySplit && !string->isSplit))
        return false;
    (new SplitDialog(document, links, std::move(*string), parent))->show();
    return true;
}

SplitDialog::SplitDialog(document::Document& document, document::Links& links, lang::SplitString string,
                         QWidget* parent)
    : QDialog(parent) {
    using common::grid;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("String as a Table"));
    auto* source = new SplitSource(document, std::move(string));
    auto* editor = new TableEditor(*source, document, links);
    source->setParent(editor);
    QComboBox* cells = separatorChoice(tr("What is between cells"), source->string().cellSeparator, false);
    QComboBox* rows = separatorChoice(tr("What is between rows"), source->string().rowSeparator, true);
    QSpinBox* columns = canvas::numberField(tr("Values to a row"), 1, 64, tr(" a row"), editor);
    columns->setEnabled(!source->string().rowSeparator);
    for (QWidget* control : QList<QWidget*>{new QLabel(tr("Cells")), cells, new QLabel(tr("Rows")), rows, columns}) {
        editor->tools()->addSpacing(grid);
        editor->tools()->addWidget(control);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QPushButton* copy = buttons->addButton(tr("Copy to a &Table Asset…"), QDialogButtonBox::ActionRole);
    copy->setToolTip(tr("Make a CSV file of these cells, for a spreadsheet. The string stays until you replace it"));
    copy->setAutoDefault(false);
    auto* footer = new QHBoxLayout;
    footer->addWidget(new canvas::Caption(tr("Each edit changes the string in the code.")), 1);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(editor, 1);
    layout->addLayout(footer);
    resize(190 * grid, 110 * grid);
    editor->setFocus();
    editor->view().setCurrentIndex(editor->view().gridModel().index(0, 0));

    const auto divide = [=] {
        const auto between = static_cast<char>(cells->currentData().toInt());
        const auto around = static_cast<char>(rows->currentData().toInt());
        columns->setEnabled(!around || around == between);
        source->divide(between, around == between ? '\0' : around, columns->value());
        editor->view().resetColumnWidths();
    };
    connect(cells, &QComboBox::activated, this, divide);
    connect(rows, &QComboBox::activated, this, divide);
    connect(columns, &QSpinBox::valueChanged, this, divide);
    connect(source, &SplitSource::written, &links, &document::Links::codeTuned);
    connect(source, &SplitSource::lost, this, &QWidget::close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QWidget::close);
    connect(copy, &QPushButton::clicked, this, [this, source, &links] {
        const auto [csv, types] = source->asCsv();
        close();
        emit links.addTable(csv, types);
    });
}

} // namespace table
