#include "sprite/swatches.h"

#include "canvas/colours.h"
#include "canvas/widgets.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

#include <numeric>

namespace sprite {
namespace {

using canvas::ColourGrid;
using canvas::Colours;
using common::grid;

constexpr int swatchColumns = 8;
constexpr QSize swatchSize(7 * grid, 6 * grid);

ColourGrid* addGrid(QBoxLayout* column, const QString& name, const QList<ColourGrid::Cell>& cells) {
    auto* colours = new ColourGrid(name, swatchColumns, swatchSize);
    colours->setCells(cells);
    column->addWidget(new QLabel(name));
    column->addWidget(colours);
    return colours;
}

} // namespace

Swatches::Swatches(Colours* colours)
    : ColourGrid(tr("Colours"), swatchColumns, {4 * grid, 6 * grid}), m_colours(colours),
      m_rampChoice(canvas::choice(tr("Ramp"), {},
                                  tr("The colours that shading goes through. Shift+click colours to make your own."))) {
    const QList<std::pair<QString, Ramp>> ramps{
        {tr("Shade all colours"), {}},  {tr("Greys"), {0, 1, 5, 13, 6, 7}}, {tr("Fire"), {2, 8, 9, 10, 7}},
        {tr("Leaves"), {1, 3, 11, 10}}, {tr("Water"), {1, 13, 12, 7}},      {tr("Skin and wood"), {2, 4, 9, 15, 7}}};
    for (const auto& [name, ramp] : ramps)
        m_rampChoice->addItem(name);
    m_rampChoice->addItem(tr("Your own: Shift+click colours"));
    m_rampChoice->hide();
    connect(m_rampChoice, &QComboBox::currentIndexChanged, this, [this, ramps](int index) {
        m_ramp = index < ramps.size() ? ramps[index].second : m_ownRamp;
        refresh();
    });
    connect(this, &ColourGrid::picked, this, [this](int colour, Qt::KeyboardModifiers modifiers) {
        if (!modifiers.testFlag(Qt::ShiftModifier))
            return emit chosen(colour);
        m_ramp = m_ownRamp = toggled(m_ramp, colour, shown());
        m_rampChoice->setCurrentIndex(m_rampChoice->count() - 1);
        emit rampEdited();
        refresh();
    });
    if (colours) {
        connect(colours, &Colours::changed, this, &Swatches::refresh);
        connect(this, &ColourGrid::rightClicked, this, &Swatches::offerColours);
    }
    refresh();
}

std::vector<uint8_t> Swatches::shown() const {
    std::vector<uint8_t> all(cart::palette.size());
    std::iota(all.begin(), all.end(), 0);
    return m_colours ? std::vector(m_colours->palette().begin(), m_colours->palette().end()) : all;
}

void Swatches::setShading(bool isShading) {
    m_isShading = isShading;
    m_rampChoice->setVisible(isShading);
    refresh();
}

void Swatches::refresh() {
    const std::vector<uint8_t> seen = shown();
    QList<Cell> cells = consoleColours(static_cast<int>(seen.size()));
    for (int colour = 0; Cell& cell : cells) {
        if (seen[colour] != colour)
            cell.tip = tr("Colour %1, shown as %2").arg(colour).arg(cart::colourNumber(seen[colour]));
        cell.rgb = 0xff000000 | cart::palette[seen[colour]];
        cell.tip = (m_colours ? tr("%1  (1 and 2 step)\nRight-click to preview it as another colour.")
                              : tr("%1  (1 and 2 step)"))
                       .arg(cell.tip);
        if (m_isShading && std::ranges::count(m_ramp, colour) > 0)
            cell.sign = QStringLiteral("●");
        else if (m_colours && colour == m_colours->transparent())
            cell.sign = QStringLiteral("×");
        ++colour;
    }
    setCells(cells);
}

void Swatches::offerColours(int colour) {
    QFrame* popup = canvas::newPopup(this);
    ColourGrid* all =
        addGrid(new QVBoxLayout(popup), tr("Preview colour %1 as").arg(colour), consoleColours(cart::palette.size()));
    all->setCurrent(m_colours->palette()[colour]);
    connect(all, &ColourGrid::picked, this, [this, popup, colour](int seen) {
        popup->close();
        m_colours->customise(colour, seen);
    });
    canvas::showPopup(popup, {mapToGlobal(QPoint()), size()});
}

void Swatches::offerBackdrops() {
    QFrame* popup = canvas::newPopup(this);
    auto* column = new QVBoxLayout(popup);
    QList<Cell> own = consoleColours(cart::plainColours.size());
    for (int colour = 0; Cell& cell : own)
        cell.rgb = m_colours->rgb(colour++);
    ColourGrid* transparent = addGrid(column, tr("Transparent colour"), own);
    ColourGrid* backdrop = addGrid(column, tr("Backdrop"), consoleColours(cart::palette.size()));
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (const auto& [text, choice] :
         {std::pair(tr("No Backdrop"), Colours::noBackdrop), {tr("Chequers"), Colours::chequers}}) {
        QPushButton* button = canvas::described(new QPushButton(text), text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, backdrop = choice] { m_colours->setBackdrop(backdrop); });
    }
    auto* hint = new QLabel;
    common::setLook(hint, "tone", "muted");
    column->addWidget(hint);
    const auto follow = [this, transparent, backdrop, hint] {
        const int colour = m_colours->transparent();
        transparent->setCurrent(colour);
        backdrop->setCurrent(m_colours->backdrop());
        hint->setText(colour ? tr("In the game: %1").arg(QStringLiteral("palt(0,false) palt(%1,true)").arg(colour))
                             : tr("As in the game, until it calls palt()."));
    };
    connect(transparent, &ColourGrid::picked, m_colours, &Colours::setTransparent);
    connect(backdrop, &ColourGrid::picked, m_colours, &Colours::setBackdrop);
    connect(m_colours, &Colours::changed, popup, follow);
    follow();
    canvas::showPopup(popup, {mapToGlobal(QPoint()), size()});
}

} // namespace sprite
