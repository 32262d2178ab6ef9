#include "font/metrics_form.h"

#include "canvas/board.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "font/font_store.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace font {

using namespace canvas;

MetricsForm::MetricsForm(Board& board, QWidget* page)
    : m_board(board), m_glyphWidth(numberField(tr("Width of this glyph"), 0, 0, {}, page)),
      m_raised(described(new QCheckBox(tr("Raised")), tr("Draw this glyph a pixel higher"))),
      m_forAllText(described(new QCheckBox(tr("Use for all text")), tr("Use for all text"),
                             tr("Otherwise only after \\014 in a string"))) {
    auto* table = new QGridLayout(this);
    table->setContentsMargins(0, common::grid, 0, 0);
    table->setSpacing(common::grid);
    const auto addRow = [table](const QString& title, QWidget* first, QWidget* second) {
        const int row = table->rowCount();
        table->addWidget(new Caption(title), row, 0);
        table->addWidget(first, row, 1);
        table->addWidget(second, row, 2);
    };
    const auto edit = [this](const QString& step, const auto& change) {
        cart::Data bytes = m_board.data();
        change(bytes);
        m_board.edit(step, bytes);
    };
    const auto setting = [&](Setting byte, const QString& name) {
        QSpinBox* field = m_settings[byte] = numberField(name, 0, UINT8_MAX, {}, page);
        connect(field, &QSpinBox::valueChanged, this,
                [edit, byte](int value) { edit(tr("Change Font"), [&](cart::Data& bytes) { bytes[byte] = value; }); });
        return field;
    };
    const auto editGlyphs = [this, edit](const std::function<void(GlyphMetrics&)>& change) {
        edit(tr("Change Glyph"), [&](cart::Data& bytes) {
            for (const int code : numbersOf(spritesOf(m_board.bounds()))) {
                GlyphMetrics metrics = metricsOf(bytes, code);
                change(metrics);
                setMetrics(bytes, code, metrics);
            }
        });
    };
    addRow(tr("This glyph"), m_glyphWidth, m_raised);
    addRow(tr("Width, wide"), setting(Width, tr("Usual width of a glyph")),
           setting(WideWidth, tr("Usual width from code 128 on")));
    addRow(tr("Height, tab"), setting(Height, tr("Height of a line")), setting(TabWidth, tr("Width of a tab")));
    addRow(tr("Offset x, y"), setting(OffsetX, tr("Offset across")), setting(OffsetY, tr("Offset down")));
    table->addWidget(m_forAllText, table->rowCount(), 0, 1, 3);
    table->setRowStretch(table->rowCount(), 1);
    table->setColumnStretch(0, 1);
    for (QCheckBox* box : {m_raised, m_forAllText})
        box->setFocusPolicy(Qt::TabFocus);

    connect(m_glyphWidth, &QSpinBox::valueChanged, this,
            [editGlyphs](int width) { editGlyphs([width](GlyphMetrics& metrics) { metrics.width = width; }); });
    connect(m_raised, &QCheckBox::clicked, this,
            [editGlyphs](bool isOn) { editGlyphs([isOn](GlyphMetrics& metrics) { metrics.isRaised = isOn; }); });
    connect(m_forAllText, &QCheckBox::clicked, this, [edit](bool isOn) {
        edit(tr("Change Font"), [isOn](cart::Data& bytes) { bytes[FontStore::forAllText] = isOn; });
    });
    connect(&board, &Board::changed, this, &MetricsForm::refresh);
}

void MetricsForm::refresh() {
    const cart::Data& bytes = m_board.data();
    const int code = spriteAt(spritesOf(m_board.bounds()).topLeft());
    const auto display = [](QSpinBox* field, int value) {
        const QSignalBlocker quiet(field);
        if (field->value() != value)
            field->setValue(value);
    };
    for (const auto& [byte, field] : m_settings.asKeyValueRange())
        display(field, bytes[byte]);
    const QSignalBlocker quiet(m_glyphWidth);
    const int usual = usualWidth(bytes, code);
    if (m_glyphWidth->maximum() != usual + mostWider)
        m_glyphWidth->setRange(std::max(usual - mostNarrower, 0), usual + mostWider);
    display(m_glyphWidth, metricsOf(bytes, code).width);
    m_raised->setChecked(metricsOf(bytes, code).isRaised);
    m_forAllText->setChecked(bytes[FontStore::forAllText]);
}

} // namespace font
