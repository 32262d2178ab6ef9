#include "studio/welcome_page.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/picture.h"
#include "common/theme.h"
#include "studio/file_controller.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace studio {
namespace {

using common::grid;

constexpr int columnWidth = 96 * grid;
constexpr int mostRecentRows = 5;

/// A cart's label, scaled without blur.
class Poster : public QWidget {
public:
    explicit Poster(QImage image) : m_image(std::move(image)) { setFixedSize(columnWidth, columnWidth); }

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).drawImage(rect(), m_image); }

private:
    QImage m_image;
};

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
    const auto addHeading = [start](const QString& text) {
        QLabel* label = heading(text, 1);
        label->setContentsMargins(2 * grid, 8 * grid, 0, 2 * grid);
        start->addWidget(label);
    };
    addHeading(tr("Start"));
    for (const char* id : {"file.new", "file.open"}) {
        QAction* action = actions.action(id);
        QPushButton* button = row(action->icon(), action->iconText(), common::keyText(action));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        start->addWidget(button);
    }
    addHeading(tr("Recent"));
    start->addLayout(m_recent);
    start->addStretch();

    auto* layout = new QGridLayout(this);
    layout->setSpacing(0);
    layout->addLayout(start, 1, 1);
    layout->setColumnMinimumWidth(2, 16 * grid);
    layout->addLayout(exampleColumn(), 1, 3);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(4, 1);
    layout->setRowStretch(0, 1);
    layout->setRowStretch(2, 1);
}

QLayout* WelcomePage::exampleColumn() {
    auto* play = new QPushButton(common::icon("run"), ' ' + tr("Play the Example"));
    play->setObjectName("playExample");
    play->setDefault(true);
    play->setToolTip(tr("Opens the example and runs it"));
    connect(play, &QPushButton::clicked, this, &WelcomePage::exampleRequested);
    setFocusProxy(play);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(heading(tr("Moonhop"), 1));
    words->addWidget(mutedText(tr("A small game to take apart")));
    auto* caption = new QHBoxLayout;
    caption->addLayout(words, 1);
    caption->addWidget(play);

    auto* column = new QVBoxLayout;
    column->setSpacing(4 * grid);
    column->addWidget(new Poster(common::toImage(exampleCart().label.value_or(cart::Picture()))));
    column->addLayout(caption);
    column->addStretch();
    return column;
}

void WelcomePage::setRecent(const QStringList& paths) {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        item->widget()->deleteLater();
    for (const QString& path : paths.mid(0, mostRecentRows)) {
        QPushButton* button = row(common::icon("include"), QFileInfo(path).fileName(), QFileInfo(path).path());
        button->setToolTip("<p style='white-space:pre'>" + path.toHtmlEscaped() + "</p>");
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
