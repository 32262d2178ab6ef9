#include "code/pickers/fade_picker.h"

#include "canvas/colour_grid.h"
#include "canvas/widgets.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

#include <set>

namespace code {
namespace {

using canvas::ColourGrid;
using common::grid;

constexpr int coloursInStep = 16;

size_t varietyOf(const cart::ColourTable& step) {
    return std::set(step.begin(), step.end()).size();
}

lang::Fade fadeAt(const lang::Analysis& analysis, lang::Range range) {
    const std::vector<lang::Fade> fades = lang::findFades(analysis, lang::builtinCalls(analysis));
    return *std::ranges::find(fades, range, &lang::Fade::range);
}

} // namespace

FadePicker::FadePicker(CodeModel& model, const Chip& chip, QWidget* parent)
    : Picker(model, chip, chip.literal, parent), m_fade(fadeAt(analysis(), chip.literal)), m_steps(m_fade.steps),
      m_isReversed(varietyOf(m_steps.front()) < varietyOf(m_steps.back())),
      m_count(canvas::described(new QSpinBox, tr("Steps"))),
      m_hidden(canvas::described(new QCheckBox(tr("Use hidden colours")), tr("Use hidden colours"))),
      m_preview(canvas::described(new QLabel, tr("The sprites at this step"))) {
    m_target = addColours(tr("Fade to"), m_fade.isForScreen);
    const cart::ColourTable& end = m_isReversed ? m_steps.front() : m_steps.back();
    m_target->setCurrent(std::ranges::max(end, {}, [&](uint8_t colour) { return std::ranges::count(end, colour); }));
    m_count->setRange(lang::Fade::leastSteps, lang::Fade::mostSteps);
    m_count->setValue(static_cast<int>(m_steps.size()));
    m_count->setSuffix(tr(" steps"));
    m_count->setEnabled(m_fade.mayResize);
    if (!m_fade.mayResize)
        m_count->setToolTip(tr("The code may count on this number of steps."));
    m_hidden->setEnabled(m_fade.isForScreen);
    m_hidden->setChecked(std::ranges::any_of(m_steps, [](const auto& step) { return std::ranges::max(step) >= 16; }));
    auto* options = new QHBoxLayout;
    options->addWidget(m_count);
    options->addWidget(m_hidden, 1);
    column()->addLayout(options);

    m_cells = new ColourGrid(tr("The colours at each step"), coloursInStep, {6 * grid, 3 * grid});
    m_cells->setFocusPolicy(Qt::StrongFocus);
    column()->addWidget(new canvas::Caption(tr("A row for each step. Choose a cell to adjust it.")));
    column()->addWidget(m_cells);
    m_choices = addColours(tr("This cell"), m_fade.isForScreen);
    column()->addWidget(m_preview, 0, Qt::AlignHCenter);
    m_cells->setCurrent(static_cast<int>(m_steps.size()) / 2 * coloursInStep + 7);
    m_target->setFocus();

    connect(m_target, &ColourGrid::picked, this, [this](int colour) {
        m_target->setCurrent(colour);
        generate();
    });
    connect(m_count, &QSpinBox::valueChanged, this, &FadePicker::generate);
    connect(m_hidden, &QCheckBox::clicked, this, &FadePicker::generate);
    connect(m_cells, &ColourGrid::picked, this, [this](int cell) {
        m_cells->setCurrent(cell);
        refresh();
    });
    connect(m_choices, &ColourGrid::picked, this, [this](int colour) {
        m_steps[m_cells->current() / coloursInStep][m_cells->current() % coloursInStep] = colour;
        commit();
    });
    refresh();
}

void FadePicker::generate() {
    const cart::ColourTable from = m_isReversed ? m_steps.back() : m_steps.front();
    const bool usesHidden = m_hidden->isChecked() || m_target->current() >= 16;
    m_hidden->setChecked(usesHidden);
    m_steps = cart::fadeTowards(from, m_target->current(), m_count->value(), usesHidden ? 32 : 16);
    if (m_isReversed)
        std::ranges::reverse(m_steps);
    m_cells->setCurrent(std::min(m_cells->current(), m_count->value() * coloursInStep - 1));
    commit();
}

void FadePicker::commit() {
    // The lists may leave a colour out, which then stays itself.
    for (size_t step = 0; m_steps.size() == m_fade.steps.size() && step < m_steps.size(); ++step) {
        for (const uint8_t colour : cart::plainColours)
            m_steps[step][colour] = m_fade.numerals[step][colour] == lang::Range() ? colour : m_steps[step][colour];
    }
    refresh();
    write(lang::fadeCode(analysis().tree(), m_fade, m_steps));
}

void FadePicker::refresh() {
    const auto seen = [this](cart::ColourTable step) {
        for (uint8_t& colour : step)
            colour = m_fade.isForScreen ? colour : screenPalette()[colour];
        return step;
    };
    QList<ColourGrid::Cell> cells;
    for (const cart::ColourTable& step : m_steps) {
        for (const uint8_t colour : seen(step))
            cells.append(ColourGrid::Cell{0xff000000 | cart::palette[colour]});
    }
    m_cells->setCells(cells);
    const cart::ColourTable& step = m_steps[m_cells->current() / coloursInStep];
    m_choices->setCurrent(step[m_cells->current() % coloursInStep]);
    const QImage sheet = sheetIn(document().cart().data, seen(step));
    m_preview->setPixmap(QPixmap::fromImage(sheet.copy(0, 0, sheet.width(), 32).scaledToWidth(3 * sheet.width())));
}

} // namespace code
