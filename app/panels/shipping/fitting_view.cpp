#include "panels/shipping/fitting_view.h"

#include "common/glyph_text.h"
#include "common/theme.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QTreeWidget>

namespace shipping {

FittingView::FittingView() : m_text(new QLabel), m_parts(new QTreeWidget) {
    m_text->setObjectName("fitting");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(tr("What was done"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_text);

    m_parts->setObjectName("packed");
    m_parts->setAccessibleName(tr("Packed"));
    m_parts->setRootIsDecorated(false);
    m_parts->setUniformRowHeights(true);
    m_parts->setHeaderLabels({tr("Packed"), tr("Tokens"), tr("Ran")});
    m_parts->headerItem()->setToolTip(2, tr("Whether it ran in your recordings or the playtest, and so was measured"));
    m_parts->header()->setStretchLastSection(false);
    m_parts->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_parts->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4 * common::grid);
    layout->addWidget(scroller, 3);
    layout->addWidget(m_parts, 2);
}

bool FittingView::showReport(const ship::ExportReport& report) {
    const auto paragraph = [](const cart::Message& message) {
        return "<p>" + common::shownMessage(message).toHtmlEscaped() + "</p>";
    };
    QString text;
    m_parts->clear();
    for (const ship::ExportReport::Cart& cart : report.carts) {
        if (cart.fitting.isEmpty())
            continue;
        text +=
            "<p><b>" + tr("How %1 was made to fit").arg(QString::fromStdString(cart.name)).toHtmlEscaped() + "</b></p>";
        if (const std::optional<cart::Message> doubt = fit::doubtAbout(cart.fitting))
            text += QString("<div style='color:%1'>%2</div>")
                        .arg(common::Theme::current().warning.name(), paragraph(*doubt));
        for (const cart::Message& line : fit::describe(cart.fitting))
            text += paragraph(line);
        for (const fit::CodePart& part : cart.fitting.packed) {
            auto* row = new QTreeWidgetItem(m_parts, {common::toShown(part.name), QString::number(part.tokens),
                                                      part.hasRun ? tr("yes") : tr("no")});
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    m_text->setText(text);
    m_parts->setVisible(m_parts->topLevelItemCount() > 0);
    return !text.isEmpty();
}

} // namespace shipping
