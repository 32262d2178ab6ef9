#include "sprite/label_page.h"

#include "canvas/context.h"
#include "canvas/widgets.h"
#include "cart/model/palette.h"
#include "common/icons.h"
#include "common/picture.h"
#include "common/theme.h"
#include "sprite/picture_import_dialog.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace sprite {
namespace {

using namespace canvas;
using common::grid;
using document::Document;

constexpr int optionsHeight = 8 * grid;

} // namespace

LabelPage::LabelPage(const ArtContext& context) : m_context(context), m_options(new QHBoxLayout) {
    setAccessibleName(tr("Label"));
    setFocusPolicy(Qt::StrongFocus);
    m_options->setSpacing(grid / 2);
    m_options->addStrut(optionsHeight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_options);
    layout->addStretch();

    QAction* importing = context.actions.add(
        {"label.import", tr("Label from PNG…"), {QKeySequence("Ctrl+I")}, "art-import", this}, this, [this] {
            if (const QString path = askPicturePath(this, tr("Import the Label"), m_context.document.folder());
                !path.isEmpty())
                importFile(path);
        });
    const auto hasLabel = [this] { return m_context.document.cart().label.has_value(); };
    const common::Condition whileLabelled = common::Condition(context.document, &Document::labelChanged, hasLabel)
                                                .alsoAfter(context.document, &Document::sourceChanged);
    QAction* exporting =
        context.actions.add({"label.export", tr("Label as PNG…"), {}, "art-export"}, whileLabelled, this, [this] {
            emit noticed(exportPng(this, m_context.document, tr("Export the Label"), ".label.png",
                                   cart::encodePng(*m_context.document.cart().label)));
        });
    m_options->addStretch();
    addButton(exporting, tr("Export…"));
    addButton(importing, tr("Import…"));

    for (const auto signal : {&Document::labelChanged, &Document::cartReplaced})
        connect(&context.document, signal, this, qOverload<>(&QWidget::update));
    connect(&context.document, &Document::opened, this, qOverload<>(&QWidget::update));
}

void LabelPage::addButton(QAction* action, const QString& text) {
    auto* button = static_cast<QToolButton*>(common::toolButton(action));
    action->setIconText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_options->insertWidget(0, button);
}

void LabelPage::setCapture(QAction* capture) {
    capture->setIcon(common::icon("art-camera"));
    capture->setIconVisibleInMenu(false);
    auto* button = static_cast<QToolButton*>(common::toolButton(capture));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_options->insertWidget(2, button);
}

void LabelPage::setSwitch(QWidget* control) {
    m_options->insertWidget(0, control);
    m_options->insertSpacing(1, 4 * grid);
}

void LabelPage::importFile(const QString& path) {
    attempt(this, tr("Nothing was imported."), [&] {
        const auto& all = cart::palette;
        const QList<PictureImportDialog::Palette> palettes{
            {tr("All 32, the hidden ones too"), {all.begin(), all.end()}},
            {tr("PICO-8's 16"), {all.begin(), all.begin() + 16}}};
        cart::Picture label = m_context.document.cart().label.value_or(cart::Picture());
        Block beneath(cart::layout::side, cart::layout::side);
        std::ranges::copy(label, beneath.values.begin());
        PictureImportDialog dialog({tr("Import the Label"), readPicture(path), beneath, palettes}, this);
        if (dialog.exec() != QDialog::Accepted)
            return;
        std::ranges::copy(dialog.outcome().values, label.begin());
        m_context.document.setLabel(label, tr("Import Label"));
        emit wanted();
    });
}

void LabelPage::paintEvent(QPaintEvent*) {
    const common::Theme theme = common::Theme::current();
    const QRect stage = rect().adjusted(0, optionsHeight, 0, 0);
    const QRect room = stage.adjusted(6 * grid, 6 * grid, -6 * grid, -6 * grid);
    QPainter painter(this);
    painter.fillRect(stage, theme.stage);
    painter.setPen(theme.muted);
    if (const std::optional<cart::Picture>& label = m_context.document.cart().label)
        drawCrisp(painter, room, common::toImage(*label));
    else
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The label is the picture on the cartridge, and this cart has none yet.\n"
                            "Capture one while the game runs, or drop a PNG here."));
}

} // namespace sprite
