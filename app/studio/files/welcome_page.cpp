#include "studio/files/welcome_page.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/picture.h"
#include "common/plain_tip.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace studio {
namespace {

using common::grid;

constexpr int columnWidth = 96 * grid;
constexpr int posterSide = 64 * grid;
constexpr int thumbnailSide = 32 * grid;
constexpr int mostRecentRows = 4;

/// A cart's label, scaled without blur.
QPixmap labelOf(const Example& example, int side, qreal pixelRatio) {
    const QImage label = common::toImage(example.cart().label.value_or(cart::Picture()));
    QPixmap picture = QPixmap::fromImage(label.scaled(QSize(side, side) * pixelRatio));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

QLabel* mutedText(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    common::setLook(label, "tone", "muted");
    return label;
}

QLabel* heading(const QString& text, qreal scale) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* sectionHeading(const QString& text) {
    QLabel* label = heading(text, 1);
    label->setContentsMargins(2 * grid, 4 * grid, 0, grid);
    return label;
}

/// A wide, flat button with a quieter remark at its right.
QPushButton* row(const QIcon& icon, const QString& text, const QString& remark) {
    auto* button = new QPushButton(icon, {});
    const QFontMetrics metrics = button->fontMetrics();
    button->setText(' ' + metrics.elidedText(text, Qt::ElideMiddle, columnWidth * 2 / 5).replace('&', "&&"));
    button->setFocusPolicy(Qt::TabFocus);
    common::setLook(button, "row", "true");
    QLabel* aside = mutedText(metrics.elidedText(remark, Qt::ElideLeft, columnWidth * 2 / 5));
    aside->setWordWrap(false);
    auto* layout = new QHBoxLayout(button);
    layout->setContentsMargins(0, 0, 2 * grid, 0);
    layout->addWidget(aside, 0, Qt::AlignRight);
    return button;
}

} // namespace

WelcomePage::WelcomePage(const common::ActionRegistry& actions) : m_recent(new QVBoxLayout) {
    common::setLook(this, "surface", "base");

    auto* logo = new QLabel;
    logo->setPixmap(common::icon("cartwright").pixmap(QSize(12 * grid, 12 * grid), devicePixelRatio()));
    auto* name = new QVBoxLayout;
    name->setSpacing(0);
    name->addWidget(heading(tr("Cartwright"), 2));
    name->addWidget(mutedText(tr("A studio for making PICO-8 games")));
    auto* title = new QHBoxLayout;
    title->setSpacing(3 * grid);
    title->addWidget(logo);
    title->addLayout(name, 1);

    auto* start = new QVBoxLayout;
    start->setSpacing(0);
    start->addStrut(columnWidth);
    start->addLayout(title);
    start->addSpacing(4 * grid);
    for (const char* id : {"file.new", "file.open", "window.manual"}) {
        QAction* action = actions.action(id);
        QPushButton* button = row(action->icon(), action->iconText(), common::keyText(action));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        start->addWidget(button);
    }
    start->addWidget(sectionHeading(tr("Recent")));
    start->addLayout(m_recent);
    start->addStretch();

    const QList<Example> examples = Example::all();
    auto* layout = new QGridLayout(this);
    layout->setSpacing(0);
    layout->addLayout(start, 1, 1);
    layout->setColumnMinimumWidth(2, 12 * grid);
    auto* const play = new QPushButton(common::icon("run"), ' ' + tr("Play the Example"));
    play->setDefault(true);
    setFocusProxy(play);
    layout->addLayout(exampleColumn(examples[0], play), 1, 3);
    layout->addLayout(exampleColumn(examples[1], new QPushButton(common::icon("open"), ' ' + tr("Open a Big Game…"))),
                      1, 4);
    layout->addWidget(sectionHeading(tr("Start from a small game")), 2, 1, 1, 4);
    layout->addLayout(starterRow(examples.mid(2)), 3, 1, 1, 4, Qt::AlignLeft);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(5, 1);
    layout->setRowStretch(0, 1);
    layout->setRowStretch(4, 1);
}

QLayout* WelcomePage::exampleColumn(const Example& example, QPushButton* play) {
    auto* poster = new QLabel;
    poster->setPixmap(labelOf(example, posterSide, devicePixelRatio()));
    play->setObjectName(example.id);
    play->setToolTip(tr("Opens the example and runs it"));
    connect(play, &QPushButton::clicked, this, [this, example] { emit exampleRequested(example); });

    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 0, 4 * grid, 0);
    column->setSpacing(2 * grid);
    column->addWidget(poster);
    column->addWidget(play);
    QLabel* topic = mutedText(example.topic);
    topic->setAlignment(Qt::AlignHCenter);
    column->addWidget(topic);
    column->addStretch();
    return column;
}

QLayout* WelcomePage::starterRow(const QList<Example>& starters) {
    auto* row = new QHBoxLayout;
    row->setSpacing(grid);
    for (const Example& starter : starters) {
        auto* button = new QToolButton;
        button->setObjectName(starter.id);
        button->setText(starter.title);
        button->setToolTip(starter.topic);
        button->setIcon(labelOf(starter, thumbnailSide, devicePixelRatio()));
        button->setIconSize({thumbnailSide, thumbnailSide});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        connect(button, &QToolButton::clicked, this, [this, starter] { emit exampleRequested(starter); });
        row->addWidget(button);
    }
    return row;
}

void WelcomePage::setRecent(const QStringList& paths) {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        item->widget()->deleteLater();
    for (const QString& path : paths.mid(0, mostRecentRows)) {
        QPushButton* button = row(common::icon("include"), QFileInfo(path).fileName(), QFileInfo(path).path());
        button->setToolTip(common::plainTip(path));
        connect(button, &QPushButton::clicked, this, [this, path] { emit openRequested(path); });
        m_recent->addWidget(button);
    }
    if (paths.isEmpty()) {
        QLabel* none =
            mutedText(tr("Carts that you open are listed here. You can also drop a .p8 or .p8.png on this window."));
        none->setContentsMargins(2 * grid, grid, 0, 0);
        m_recent->addWidget(none);
    }
}

} // namespace studio
