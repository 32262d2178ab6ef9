#pragma once

#include "code/model/changed_lines.h"
#include "code/model/chips.h"
#include "code/model/line_marks.h"
#include "code/model/project_problems.h"
#include "lang/assist/navigation.h"
#include "lang/assist/variable_uses.h"

namespace code {

struct Definition {
    /// All of it, and its name.
    TextSpan span, name;
    EditorPage page;
    lang::OutlineItem item;

    bool isFunction() const {
        return item.kind == lang::OutlineItem::Kind::Function || item.kind == lang::OutlineItem::Kind::Method;
    }
};

/// What the editors and panels show about the code. Until the next one is ready, its spans move with the edits.
struct Annotations {
    std::vector<ProblemMark> problems;
    std::vector<Chip> chips;
    std::vector<TextSpan> folds;
    std::vector<Definition> definitions;
    /// In the order of their #include lines.
    std::vector<EditorPage> includes;
    /// By file, with offsets in that, rising.
    std::map<std::string, std::vector<lang::VariableUse>> variables{};
    cart::ColourTable screenPalette = cart::plainColours;
};

/// It keeps its analysis.
using SharedShapes = std::shared_ptr<const lang::Shapes>;
SharedShapes shapesOf(document::SharedAnalysis analysis, std::shared_ptr<const lang::SeenHeap> seen = {});

/// Annotates the code of the cart in front on another thread after each analysis, and keeps the marks on the lines of
/// all the project's files.
class CodeModel : public QObject {
    Q_OBJECT

public:
    explicit CodeModel(document::Document& document);

    document::Document& document() const { return m_document; }

    document::SharedAnalysis analysis() const { return m_document.analysis(); }
    /// Those of analysis(), with what has been seen of the cart. Unless hasShapes(), they are found on the spot.
    SharedShapes shapes();
    bool hasShapes() const;
    /// What the running game has shown of a cart. It is kept until it is replaced or forgotten.
    void setSeen(const std::string& cart, std::shared_ptr<const lang::SeenHeap> seen);
    void forgetSeen();
    const Annotations& annotations() const { return m_annotations; }
    bool isChecked() const { return m_isChecked; }
    /// Brings annotations() up to date on the spot.
    void check();
    /// What each colour appears as: in the running game, or else as far as the code plainly says.
    const cart::ColourTable& screenPalette() const {
        return m_gamePalette ? *m_gamePalette : m_annotations.screenPalette;
    }
    /// Empty unless the cart in front is running. One with few colours is a fade, and is passed over.
    void setGamePalette(const std::optional<cart::ColourTable>& palette);

    /// The cart's tabs, and then the included files.
    std::vector<EditorPage> pages() const;
    /// Those of every file, in an order that does not depend on the cart in front.
    std::vector<EditorPage> projectPages() const;
    const ProjectProblems& projectProblems() const { return m_projectProblems; }
    const ChangedLines& changedLines() const { return m_changedLines; }

    /// The offset in analysis() of one in a file. Empty for a line that is not compiled, such as an #include line.
    std::optional<uint32_t> sourceOffset(const std::string& file, size_t offset);
    /// Applies edits of `basis` as one undo step. False if there are none, or if the code has changed since.
    bool apply(const lang::Analysis& basis, std::span<const lang::TextEdit> edits, const QString& stepName);

    const LineMarks& marks() const { return m_marks; }
    void setMarks(LineMark::Kind kind, LineMarks::Placed marks);

signals:
    /// As Project::codeEdited(), once spans and marks have moved. With no edits, anything may have changed.
    void edited(const std::vector<lang::FileEdit>& edits, bool isReplayed);
    /// It is another project.
    void opened();
    /// Another of its carts is in front.
    void cartShown();
    /// As Project::filesRenamed(), once spans and marks have the new names.
    void renamed(const document::Renames& renames);
    /// These two are only ever about the code as it is now.
    void shapesFound();
    void checked();
    void marksChanged();

private:
    void follow(const std::vector<lang::FileEdit>& edits, bool isReplayed);
    void followReplacement();
    void invalidate();
    void followRenames(const document::Renames& renames);
    void start();
    void adopt(Annotations annotations);
    std::shared_ptr<const lang::SeenHeap> seen() const;
    void setGiven(std::set<std::string> names);
    void followSeen();
    std::function<Annotations()> annotating() const;

    document::Document& m_document;
    Annotations m_annotations;
    std::optional<cart::ColourTable> m_gamePalette;
    bool m_isChecked = false;
    bool m_isRestarting = false;
    LineMarks m_marks;
    ProjectProblems m_projectProblems;
    ChangedLines m_changedLines;
    /// Of the cart in front, if anything has been seen of it.
    SharedShapes m_seenShapes;
    /// By cart.
    std::map<std::string, std::shared_ptr<const lang::SeenHeap>> m_seen;
    /// The names that count as set since they were seen. When they change, so do the problems.
    std::set<std::string> m_given;
    document::LatestJob m_inferring, m_checking;
};

/// Names and orders places for the user. It must not be kept over an edit.
class Places {
public:
    explicit Places(const CodeModel& model)
        : m_model(model), m_isLone(model.document().project().carts().size() == 1) {}

    /// Such as "player, line 12".
    QString label(const TextSpan& span);
    QString title(const EditorPage& page);
    TextSpan start(const EditorPage& page);
    /// Sorts as the tabs do.
    std::pair<int, size_t> order(const TextSpan& span);

private:
    const LineIndex& indexOf(const std::string& file);

    const CodeModel& m_model;
    bool m_isLone;
    std::map<std::string, LineIndex> m_indexes;
};

} // namespace code
