#include "panels/shipping/locate_dialog.h"

#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "document/paths.h"
#include "panels/shipping/path_field.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace shipping {

LocateDialog::LocateDialog(const QString& map, std::string cart, const QString& folder, QWidget* parent)
    : QDialog(parent), m_cart(std::move(cart)),
      m_map(new PathField("map",
                          [this, folder] {
                              return QFileDialog::getOpenFileName(this, tr("Choose a Name Map"), folder,
                                                                  tr("Name maps (*.map)"));
                          })),
      m_line(new QLineEdit), m_list(new QListWidget), m_hint(new QLabel) {
    setWindowTitle(tr("Find a Player's Error"));
    m_map->setText(map);
    m_line->setObjectName("line");
    m_line->setPlaceholderText(tr("As the error gives it, such as 212 or 212:7"));
    m_list->setAccessibleName(tr("Places in the source"));
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignCenter);
    common::setLook(m_hint, "tone", "muted");
    (new QVBoxLayout(m_list))->addWidget(m_hint);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_go = buttons->addButton(tr("&Go There"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Name &map"), m_map);
    form->addRow(tr("&Line"), m_line);
    form->addRow(m_list);
    form->addRow(buttons);
    resize(150 * common::grid, 80 * common::grid);
    (map.isEmpty() ? m_map : m_line)->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::itemActivated, this, &QDialog::accept);
    for (QLineEdit* field : {m_map, m_line})
        connect(field, &QLineEdit::textChanged, this, &LocateDialog::refresh);
    refresh();
}

const lang::Position& LocateDialog::position() const {
    return m_places.at(std::max(0, m_list->currentRow())).position;
}

void LocateDialog::refresh() {
    m_places.clear();
    m_list->clear();
    const QRegularExpressionMatch place = QRegularExpression(R"((\d+)(?::(\d+))?)").match(m_line->text());
    if (m_map->text().isEmpty()) {
        m_hint->setText(tr("Choose the name map that was written with the export."));
    } else if (!place.hasMatch()) {
        m_hint->setText(tr("Type the line, and its source is listed here."));
    } else {
        try {
            m_hint->setText(tr("That line has no code."));
            m_places = ship::locate(document::nativePath(m_map->text()), m_cart, place.captured(1).toInt(),
                                    place.captured(2).toInt());
        } catch (const cart::Error& error) {
            m_hint->setText(common::translated(error.message()));
        }
    }
    for (const ship::SourceLine& found : m_places)
        m_list->addItem(QString::fromStdString(found.description));
    m_list->setCurrentRow(0);
    m_hint->setVisible(m_places.empty());
    m_go->setEnabled(!m_places.empty());
}

} // namespace shipping
