#pragma once

#include "code/model/text_index.h"
#include "document/project_analyser.h"
#include "lang/lint/lint.h"

namespace code {

struct ProblemMark {
    TextSpan span;
    lang::Finding finding;
};

/// What the carts of a project use of each other's code, at some moment and for any thread.
struct SharedUses {
    struct Cart {
        document::SharedAnalysis analysis;
        std::vector<lang::Finding> findings;
    };

    /// By name.
    std::map<std::string, std::shared_ptr<const Cart>> carts;
    /// Those that a cart includes whose findings are not known.
    std::set<std::string> doubtfulFiles;

    /// Leaves out what calls a thing unused that another cart may use.
    std::vector<ProblemMark> problemsOf(const document::CartAnalysis& analysis,
                                        std::vector<lang::Finding> findings) const;
};

/// The problems of all the carts of a project, found on another thread once typing has paused.
class ProjectProblems : public QObject {
    Q_OBJECT

public:
    struct Problem {
        ProblemMark mark;
        /// The names of the carts that have it.
        std::vector<std::string> carts;
    };

    explicit ProjectProblems(document::Project& project);

    /// Each comes once. There are none for a lone cart. Until they are found anew, they move with the edits.
    const std::vector<Problem>& all() const { return m_problems; }
    /// For the problems of that cart.
    SharedUses usesBeside(document::OpenCart& cart) const;
    const document::ProjectAnalyser& analyser() const { return *m_analyser; }

signals:
    void changed();

private:
    void start();

    document::Project& m_project;
    document::ProjectAnalyser* m_analyser;
    SharedUses m_uses;
    std::vector<Problem> m_problems;
    document::LatestJob m_job;
};

} // namespace code
