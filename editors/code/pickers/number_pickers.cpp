#include "code/pickers/number_pickers.h"

#include "canvas/colour_grid.h"
#include "canvas/flag_bar.h"
#include "canvas/notes.h"
#include "canvas/sheet_picker.h"
#include "canvas/widgets.h"
#include "code/model/code_model.h"
#include "common/theme.h"
#include "lang/analysis/tree_queries.h"
#include "lang/literals/number_list.h"
#include "lang/literals/spelling.h"
#include "lang/syntax/numerals.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace code {
namespace {

using cart::fixed::fromInt;

/// The arguments of spr() up to the size, if the sprite stands there and the size is numerals or absent.
std::span<const lang::Node> sizedArguments(const lang::SyntaxTree& tree, const Chip& chip) {
    const std::span<const lang::Node> all = lang::argumentsIfCalling(tree, *chip.call, "spr");
    const std::span<const lang::Node> some = all.first(std::min<size_t>(all.size(), 5));
    const auto isNumeral = [](const lang::Node& node) { return node.kind == lang::NodeKind::Number; };
    // A call or `...` at the end may give the rest.
    const bool isPlain =
        some.size() >= 3 && tree.range(some[0]) == chip.literal && std::ranges::all_of(some.subspan(3), isNumeral) &&
        some.back().kind != lang::NodeKind::Vararg && lang::argumentsIfCalling(tree, some.back(), "unpack").empty();
    return isPlain ? some : std::span<const lang::Node>();
}

lang::Range spriteRange(const lang::SyntaxTree& tree, const Chip& chip) {
    const std::span<const lang::Node> arguments = sizedArguments(tree, chip);
    return {chip.literal.begin, arguments.empty() ? chip.literal.end : tree.range(arguments.back()).end};
}

std::string spriteCode(const lang::SyntaxTree& tree, const Chip& chip, const QRect& block) {
    const std::span<const lang::Node> arguments = sizedArguments(tree, chip);
    const lang::Range range = spriteRange(tree, chip);
    std::vector<lang::TextEdit> edits{
        {chip.literal, lang::numeralLike(tree.text(chip.literal), fromInt(canvas::spriteAt(block.topLeft())))}};
    std::string more;
    for (size_t at = 3; at < 5 && !arguments.empty() && block.size() != QSize(chip.width, chip.height); ++at) {
        const std::string length = std::to_string(at == 3 ? block.width() : block.height());
        if (at < arguments.size())
            edits.push_back({tree.range(arguments[at]), length});
        else
            more += ',' + length;
    }
    return lang::editedText(tree, range, std::move(edits)) + more;
}

} // namespace

ColourPicker::ColourPicker(CodeModel& model, const Chip& chip, QWidget* parent)
    : Picker(model, chip, chip.literal, parent) {
    canvas::ColourGrid* colours =
        addColours(chip.isForScreen ? tr("Colour on the screen") : tr("Colour"), chip.isForScreen, 8);
    colours->setCurrent(cart::colourIndex(chip.number));
    colours->setFocus();
    // A second colour and a pattern may lie in the other bits.
    const cart::fixed::Raw value = lang::parseNumber(original()).value_or(0);
    const cart::fixed::Raw kept = chip.isForScreen || value < 0 ? 0 : value & ~fromInt(15);
    connect(colours, &canvas::ColourGrid::picked, this, [this, colours, kept](int colour) {
        colours->setCurrent(colour);
        write(lang::numeralLike(original(), kept | fromInt(cart::colourNumber(colour))));
    });
    connect(colours, &canvas::ColourGrid::doubleClicked, this, &QWidget::close);
}

SpritePicker::SpritePicker(CodeModel& model, const Chip& chip, QWidget* parent)
    : Picker(model, chip, spriteRange(model.analysis()->tree(), chip), parent) {
    using canvas::SheetPicker;
    const bool setsSize = !sizedArguments(analysis().tree(), chip).empty();
    const QMap<int, canvas::NamedSprite> names = canvas::namedSprites(document());
    const auto titleOf = [names](int sprite) { return tr("Sprite %1").arg(sprite) + ' ' + names.value(sprite).name; };
    auto* sheet = new SheetPicker(
        {tr("Sprite sheet"), [image = sheetIn(document().cart().data, screenPalette())] { return image; }, titleOf});
    auto* title = new canvas::Caption(titleOf(chip.number));
    auto* edit = canvas::described(new QPushButton(tr("Edit")), tr("Edit"),
                                   tr("Open it in the sprite editor  (Ctrl+click on the chip)"));
    edit->setFocusPolicy(Qt::TabFocus);
    sheet->setFixedSize(3 * cart::layout::side, 3 * cart::layout::side);
    sheet->setGrid(true);
    sheet->setClickSize({chip.width, chip.height});
    sheet->setBlock({canvas::placeOf(chip.number), sheet->clickSize()});
    QBoxLayout* top = canvas::heading(title);
    top->addWidget(edit);
    column()->addLayout(top);
    column()->addWidget(sheet);
    if (setsSize)
        column()->addWidget(new canvas::Caption(tr("A drag sets the size too.")));
    connect(sheet, &SheetPicker::picked, this, [this, chip, title, titleOf](const QRect& block) {
        title->setText(titleOf(canvas::spriteAt(block.topLeft())));
        write(spriteCode(analysis().tree(), chip, block));
    });
    connect(sheet, &SheetPicker::doubleClicked, this, &QWidget::close);
    connect(edit, &QPushButton::clicked, this, [this, sheet] {
        close();
        emit editorWanted(canvas::spriteAt(sheet->block().topLeft()));
    });
    m_sheet = sheet;
    setFocus();
}

void SpritePicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down)
        return Picker::keyPressEvent(event);
    m_sheet->step(std::array{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)}[event->key() - Qt::Key_Left]);
}

FlagPicker::FlagPicker(CodeModel& model, const Chip& chip, QWidget* parent)
    : Picker(model, chip, chip.literal, parent) {
    const bool isOne = chip.kind == Chip::Kind::Flag;
    auto* flags = new canvas::FlagBar(document(), {});
    flags->setMinimumWidth(90 * common::grid);
    flags->setLit(isOne ? 1 << chip.number : chip.number, 0);
    column()->addWidget(flags);
    connect(flags, &canvas::FlagBar::toggled, this, [this, flags, isOne, bits = chip.number](int flag) mutable {
        bits = isOne ? 1 << flag : bits ^ 1 << flag;
        flags->setLit(bits, 0);
        write(lang::numeralLike(original(), fromInt(isOne ? flag : bits)));
    });
}

} // namespace code
