#include "code/pane/describe.h"

#include "canvas/notes.h"
#include "cart/model/p8scii.h"
#include "code/model/code_model.h"
#include "code/model/glyph_names.h"
#include "code/pane/code_pane.h"
#include "code/pane/describe_values.h"
#include "code/popups/card.h"
#include "code/reference/api_reference.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "lang/assist/assist.h"
#include "lang/assist/numbers.h"
#include "lang/assist/shape_text.h"
#include "lang/syntax/numerals.h"

#include <QBuffer>

namespace code {
namespace {

using T = lang::TokenKind;

constexpr int longestLine = 160, mostCommentLines = 8;

/// `text` has a %1 for the action's key; without a key there is no hint.
QString keyHint(const QString& text, const QAction* action) {
    return action && !action->shortcut().isEmpty() ? mutedHtml(plainHtml(text.arg(common::keyText(action))))
                                                   : QString();
}

/// The comments that stand alone on the lines straight above `offset`.
QString commentAbove(const lang::SyntaxTree& tree, uint32_t offset) {
    QStringList lines;
    size_t start = lineStart(tree.code, offset);
    auto comment = std::ranges::lower_bound(tree.comments, start, {}, &lang::Range::begin);
    while (comment != tree.comments.begin() && lines.size() < mostCommentLines) {
        const std::string_view text = tree.text(*--comment);
        if (lineEnd(tree.code, comment->end) + 1 != start || text == "-->8" ||
            !text.starts_with(trimmedLine(tree.code, comment->begin)))
            break;
        start = lineStart(tree.code, comment->begin);
        const size_t words = std::min(text.find_first_not_of("-/[ \t"), text.size());
        if (words < text.size())
            lines.prepend(shownName(text.substr(words, 4 * longestLine)).remove("]]").trimmed());
    }
    return lines.join('\n');
}

QString kindOf(const lang::Symbol& symbol) {
    switch (symbol.kind) {
    case lang::SymbolKind::Local: return CodePane::tr("Local");
    case lang::SymbolKind::Parameter: return CodePane::tr("Parameter");
    case lang::SymbolKind::LoopVariable: return CodePane::tr("Loop variable");
    case lang::SymbolKind::Global: return CodePane::tr("Global");
    case lang::SymbolKind::Field: return CodePane::tr("Field");
    default: return CodePane::tr("Label");
    }
}

} // namespace

QString describeName(const CodePane& pane, const lang::Shapes& shapes, uint32_t offset) {
    const lang::Analysis& analysis = shapes.analysis();
    const auto name = lang::nameAt(analysis, offset);
    const lang::SyntaxTree& tree = analysis.tree();
    const bool isPrint =
        tree.tokens[analysis.tokenFrom(offset)].range.begin == offset && tree.code.substr(offset, 1) == "?";
    if (!isPrint && (!name || name->range.end == offset))
        return {};
    const std::vector<lang::Range> definitions =
        isPrint ? std::vector<lang::Range>() : lang::definitions(shapes, offset);
    const lang::Builtin* builtin = isPrint ? lang::findBuiltin("print") : name->symbol->builtin;
    if (builtin && (definitions.empty() || builtin->kind == lang::Builtin::Kind::Callback)) {
        if (const ApiEntry* entry = pane.api().find(builtin->name))
            return paragraphs({entry->signature(), proseHtml(entry->summary), entry->costLine(),
                               keyHint(CodePane::tr("%1 for more"), pane.shownActions().help)});
        return builtin->kind != lang::Builtin::Kind::Glyph
                   ? CodePane::tr("Part of PICO-8 itself, for its prompt or its main loop.")
                   : QString();
    }
    QString values = describeValues(shapes, *name);
    if (definitions.empty())
        return values;
    const uint32_t at = definitions.front().begin;
    const TextSpan place = spanOf(analysis.source(), definitions.front());
    const auto uses =
        std::ranges::count(lang::references(shapes, offset).sure, lang::Access::Read, &lang::Occurrence::access);
    const QString reads = uses == 0   ? CodePane::tr("never read")
                          : uses == 1 ? CodePane::tr("read once")
                                      : CodePane::tr("read %1 times").arg(uses);
    const QString where = definitions.size() == 1 ? Places(pane.model()).label(place)
                                                  : CodePane::tr("set in %1 places").arg(definitions.size());
    const QString facts = mutedHtml(plainHtml(QStringList{kindOf(*name->symbol), where, reads}.join(" · ")));
    if (lineStart(tree.code, at) == lineStart(tree.code, offset) || definitions.size() > 1)
        return paragraphs({values, facts});
    // Of a function or a table, the values say more than the line does.
    const lang::ValueSet held = shapes.valuesNamedBy(analysis.nodeOf(analysis.tokenFrom(offset)));
    const bool showsLine = shapes.functionsIn(held).empty() && lang::tellingOnes(shapes, shapes.tablesIn(held)).empty();
    const bool ownsLine = name->symbol->kind != lang::SymbolKind::Parameter;
    return paragraphs({values,
                       showsLine ? codeHtml(plainHtml(excerptOf(pane.model(), place).left(longestLine))) : QString(),
                       ownsLine ? plainHtml(commentAbove(tree, at)) : QString(), facts});
}

QString describeTopic(const CodePane& pane, const lang::Analysis& analysis, uint32_t offset) {
    const auto topic = lang::topicAt(analysis, offset);
    const ApiEntry* entry = topic ? pane.api().find(*topic, offset) : nullptr;
    return entry ? paragraphs({entry->signature(), proseHtml(entry->summary + ' ' + entry->details)}) : QString();
}

QString describeNumber(const lang::Analysis& analysis, uint32_t offset) {
    const auto number = lang::numberAt(analysis, offset);
    if (!number || number->range.end == offset)
        return {};
    const QString decimal = QString::fromStdString(lang::numberText(number->value));
    const QString hex =
        QStringLiteral("%1").arg(static_cast<uint32_t>(number->value), 8, 16, QChar('0')).insert(4, '.');
    return paragraphs({codeHtml(decimal + " = 0x" + hex), mutedHtml(CodePane::tr("Ctrl+drag to change it"))});
}

QString describeGlyph(QChar shown) {
    const int code = shown.unicode() - common::firstGlyph;
    if (code < 0 || code > 255)
        return {};
    return codeHtml(shown) + "&nbsp; " + plainHtml(glyphName(code)) + "&nbsp; " +
           mutedHtml(QStringLiteral("chr(%1)").arg(code));
}

QString describeChip(const CodePane& pane, const Chip& chip, int cell) {
    QString picture;
    if (chip.kind == Chip::Kind::Sprite) {
        const QImage image = chip.picture(pane.model().document().cart().data, pane.model().screenPalette());
        const QSize size = image.size() * std::clamp(16 / std::max(chip.width, chip.height), 1, 8);
        QBuffer png;
        image.scaled(size * pane.devicePixelRatio()).save(&png, "PNG");
        picture = QStringLiteral("<img width='%1' height='%2' src='data:image/png;base64,%3'>")
                      .arg(size.width())
                      .arg(size.height())
                      .arg(QString::fromLatin1(png.data().toBase64()));
    }
    const QString click = chip.kind == Chip::Kind::Sprite ? CodePane::tr("Click to pick another. Ctrl+click opens it")
                          : chip.hasPicker()              ? CodePane::tr("Click to change it")
                          : chip.kind == Chip::Kind::Sfx && cell == 0 ? CodePane::tr("Click to play it")
                                                                      : CodePane::tr("Click to open its editor");
    const QString flag =
        chip.kind == Chip::Kind::Flag ? canvas::flagName(pane.model().document(), chip.number) : QString();
    return paragraphs({picture, plainHtml(chip.name() + ' ' + flag), mutedHtml(click)});
}

QString describeProblem(const CodePane& pane, const ProblemMark& problem) {
    const auto theme = common::Theme::current();
    const std::array colours{theme.error, theme.warning, theme.text};
    QString html = colouredHtml(plainHtml(common::shownMessage(problem.finding.message)),
                                colours[static_cast<int>(problem.finding.severity)]);
    if (!problem.finding.fixes.empty())
        html += "&nbsp; " + keyHint(CodePane::tr("%1 to fix it"), pane.shownActions().fix);
    return html;
}

Item itemOf(const Definition& definition) {
    using Kind = lang::OutlineItem::Kind;
    Item item{shownName(definition.item.name)};
    const Kind kind = definition.item.kind;
    if (definition.isFunction()) {
        item.detail = shownName(definition.item.parameters);
        item.badge = "f";
        item.tone = Item::Tone::Accent;
    } else {
        item.badge = kind == Kind::Table ? "t" : "v";
        item.tone = kind == Kind::Table ? Item::Tone::Warning : Item::Tone::Muted;
    }
    return item;
}

QString accessAt(const lang::Analysis& analysis, uint32_t offset) {
    using lang::NodeKind;
    const lang::SyntaxTree& tree = analysis.tree();
    const lang::Node* best = nullptr;
    for (const lang::Node& node : tree.nodes) {
        if (node.kind != NodeKind::Name && node.kind != NodeKind::Field && node.kind != NodeKind::Index)
            continue;
        const lang::Range last = tree.tokens[node.endToken - 1].range;
        // Between a name and a bracket, the name is meant.
        if (last.begin <= offset && offset <= last.end && (!best || node.kind != NodeKind::Index))
            best = &node;
    }
    return best ? QString::fromStdString(cart::toUtf8(tree.text(tree.range(*best)))) : QString();
}

QString expressionAt(const lang::Analysis& analysis, uint32_t offset) {
    const lang::SyntaxTree& tree = analysis.tree();
    uint32_t token = analysis.tokenFrom(offset);
    if (tree.tokens[token].kind != T::Name || tree.tokens[token].range.begin > offset)
        return {};
    std::string chain(tree.text(tree.tokens[token].range));
    for (; token >= 2 && tree.tokens[token - 1].kind == T::Dot && tree.tokens[token - 2].kind == T::Name; token -= 2)
        chain.insert(0, std::string(tree.text(tree.tokens[token - 2].range)) + '.');
    const lang::Symbol* head = analysis.symbols().ofToken(token);
    const bool isVariable = head && (head->isVariable() || head->kind == lang::SymbolKind::Global);
    return isVariable ? QString::fromStdString(cart::toUtf8(chain)) : QString();
}

} // namespace code
