#include "code/pickers/text_picker.h"

#include "canvas/colour_grid.h"
#include "canvas/printing.h"
#include "canvas/widgets.h"
#include "cart/model/p8scii.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "lang/literals/spelling.h"
#include "lang/syntax/lexer.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace code {

TextPicker::TextPicker(CodeModel& model, const Chip& chip, QWidget* parent)
    : Picker(model, chip, chip.literal, parent), m_quote(original().front()),
      m_preview(canvas::described(new QLabel, tr("As PICO-8 draws it"))), m_problem(new canvas::Caption({}, "error")),
      m_field(canvas::described(new QLineEdit, tr("The string, with its control codes"))) {
    if (const std::vector<lang::FontSnippet> fonts = lang::findFonts(analysis()); !fonts.empty())
        m_font = fonts.front();
    for (const lang::BuiltinCall& call : lang::builtinCalls(analysis())) {
        const lang::Argument* text = call.find(lang::Role::ScreenText);
        const lang::Argument* colour = call.find(lang::Role::Colour);
        if (text && colour && colour->constant && analysis().tree().range(*text->value) == chip.literal)
            m_pen = cart::fixed::toInt(*colour->constant) & 15;
    }
    m_field->setFont(common::codeFont());
    m_field->setMaxLength(static_cast<int>(lang::maxSourceLength));
    m_field->setText(common::toShown(cart::toUtf8(original().substr(1, original().size() - 2))));
    m_field->setCursorPosition(0);
    column()->addWidget(m_preview);
    column()->addWidget(m_field);
    m_field->setFocus();
    column()->addWidget(m_problem);
    addStyles();
    addColourCodes();
    connect(m_field, &QLineEdit::textChanged, this, &TextPicker::commit);
    display(original());
}

void TextPicker::addStyles() {
    constexpr int columns = 4;
    const std::initializer_list<std::tuple<QString, QString, QString>> styles{
        {tr("Wide"), "\\^w", "\\^-w"},      {tr("Tall"), "\\^t", "\\^-t"},     {tr("Stripes"), "\\^=", "\\^-="},
        {tr("Dots"), "\\^p", "\\^-p"},      {tr("Inverted"), "\\^i", "\\^-i"}, {tr("Underlined"), "\\^u", "\\^-u"},
        {tr("Own font"), "\\014", "\\015"}, {tr("New line"), "\\n", ""}};
    auto* table = new QGridLayout;
    table->setSpacing(0);
    for (int at = 0; const auto& [name, on, off] : styles) {
        QToolButton* button =
            canvas::described(new QToolButton, name, tr("Inserts %1 at the cursor, or around the selection").arg(on));
        button->setText(name);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, start = on, end = off] { insert(start, end); });
        table->addWidget(button, at / columns, at % columns);
        ++at;
    }
    column()->addLayout(table);
}

void TextPicker::addColourCodes() {
    QComboBox* target = canvas::choice(tr("What gets the colour"), {tr("Letters"), tr("Background"), tr("Outline")});
    canvas::ColourGrid* colours = addColours(tr("Colour from the cursor on"), false);
    colours->setFocusPolicy(Qt::TabFocus);
    column()->insertWidget(column()->count() - 1, target, 0, Qt::AlignLeft);
    connect(colours, &canvas::ColourGrid::picked, this, [this, target, colours](int colour) {
        const int index = target->currentIndex();
        const QString start = std::array{"\\f", "\\#", "\\^o"}[index];
        const QString end = index == 2 ? "ff" : "";
        // Another colour takes the place of the one just chosen.
        const QRegularExpression same(QRegularExpression::escape(start) + "[0-9a-f]" + end + '$');
        if (const auto last = same.match(m_field->text().left(m_field->cursorPosition()));
            last.hasMatch() && !m_field->hasSelectedText()) {
            m_field->setSelection(static_cast<int>(last.capturedStart()), static_cast<int>(last.capturedLength()));
            m_field->insert(start + QString::number(colour, 16) + end);
        } else {
            insert(start + QString::number(colour, 16) + end,
                   std::array<QString, 3>{"\\f" + QString::number(m_pen, 16), "\\^-#", "\\^-o"}[index]);
        }
        colours->setCurrent(colour);
    });
}

void TextPicker::insert(const QString& on, const QString& off) {
    m_field->insert(m_field->hasSelectedText() ? on + m_field->selectedText() + off : on);
}

void TextPicker::commit() {
    const std::optional<std::string> literal =
        lang::enquoted(cart::toP8scii(common::fromShown(m_field->text())), m_quote);
    m_problem->setText(literal ? QString() : tr("An escape is unfinished, so the code stays as it was."));
    if (literal) {
        display(*literal);
        write(*literal);
    }
}

void TextPicker::display(std::string_view literal) {
    const canvas::PrintSetup setup{m_font ? std::span<const uint8_t>(m_font->bytes) : std::span<const uint8_t>(),
                                   m_font && m_font->isForAllText,
                                   false,
                                   m_pen,
                                   static_cast<uint8_t>(m_pen == 0 ? 5 : 0),
                                   screenPalette()};
    const QImage picture = canvas::printed(lang::stringValue(literal), setup);
    m_preview->setPixmap(
        QPixmap::fromImage(picture.copy(0, 0, picture.width(), 48).scaledToWidth(3 * picture.width())));
}

} // namespace code
