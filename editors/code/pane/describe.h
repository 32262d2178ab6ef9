#pragma once

#include "code/model/text_index.h"
#include "code/popups/item_list.h"

namespace lang {
class Analysis;
class Shapes;
} // namespace lang

/// What hovers and lists say about the code.
namespace code {

class CodePane;
struct Chip;
struct Definition;
struct ProblemMark;

/// These give rich text, which is empty if there is nothing to say. `offset` is one of the analysis.
QString describeName(const CodePane& pane, const lang::Shapes& shapes, uint32_t offset);
/// An address, a `stat` number or a control code.
QString describeTopic(const CodePane& pane, const lang::Analysis& analysis, uint32_t offset);
QString describeNumber(const lang::Analysis& analysis, uint32_t offset);
QString describeGlyph(QChar shown);
QString describeChip(const CodePane& pane, const Chip& chip, int cell);
QString describeProblem(const CodePane& pane, const ProblemMark& problem);

Item itemOf(const Definition& definition);

/// The chain of names that ends with the one at `offset`, such as "player.pos.x"; empty if it is no such chain.
QString expressionAt(const lang::Analysis& analysis, uint32_t offset);
/// The variable or field whose last name or bracket touches `offset`, such as "items[i].x"; or empty.
QString accessAt(const lang::Analysis& analysis, uint32_t offset);

} // namespace code
