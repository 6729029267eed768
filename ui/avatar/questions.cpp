#include "core/base/text.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/avatar/face_gallery.h"

namespace facewire::ui {
namespace {

QWidget* asking(Controller& controller, const Question& question) {
    std::vector<FaceGallery::Entry> entries;
    std::vector<std::vector<std::string>> answers;
    for (const ShapeTargets& candidate : question.candidates) {
        picture::Pose pose;
        for (const ShapeTarget& target : candidate) {
            pose.added[{target.mesh, target.shape}] = target.weight;
        }
        answers.push_back(namesOf(candidate));
        entries.push_back({qt(joined(answers.back())), pose});
    }
    // Its picture is the resting face, to compare the others with.
    entries.push_back({Ui::tr("None of these"), {}});
    answers.emplace_back();

    const QString words = Ui::tr("Which face shows “%1”?").arg(slotTitle(question.slot));
    auto* whole = new Column(4);
    whole->add(label(words, "strong"));
    whole->add(
        label(Ui::tr("Facewire is not sure, so this move is off until you answer."), "help"));
    auto* gallery = whole->add(new FaceGallery(1));
    gallery->setObjectName("question/" + qt(slotAt(question.slot).name));
    gallery->setAccessibleName(words);
    gallery->setFaces(controller.selected().opened(), entries);
    gallery->onPicked = [&controller, answers, slot = question.slot](std::size_t index) {
        controller.editSelected(
            chooseShapes(controller.selected().settings().avatar, slot, answers.at(index)));
    };
    return whole;
}

}  // namespace

QWidget* questionsArea(Controller& controller) {
    auto* whole = new Column;
    controller.onSelected(
        whole, [whole, &controller, shown = std::vector<std::size_t>()]() mutable {
            const std::vector<Question>& questions = controller.selected().draft().plan.questions;
            std::vector<std::size_t> open(questions.size());
            std::ranges::transform(questions, open.begin(), &Question::slot);
            if (open != shown) {
                shown = open;
                whole->clear();
                for (const Question& question : questions) {
                    whole->add(asking(controller, question));
                }
            }
            showIf(*whole, !questions.empty());
        });
    return whole;
}

}  // namespace facewire::ui
