#include "core/avatar/read/project/synced_bits.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

// The numbers of the SDK and Modular Avatar.
constexpr int kSdkBool = 2;
constexpr int kButton = 101;
constexpr int kToggle = 102;
constexpr int kModularBool = 3;

constexpr int kBitsOfNumber = 8;

// Components can name one long list very often. This is far more than any avatar takes.
constexpr std::size_t kMostComparisons = 500'000;

int widthOf(const Yaml& entry, bool isBool) {
    if (isBool) {
        return 1;
    }
    const ObjectId width = entry["bitWidth"].id();
    return width >= 2 && width < kBitsOfNumber ? static_cast<int>(width) : kBitsOfNumber;
}

int bitsOfSdkEntry(const Yaml& entry) {
    return entry["networkSynced"].flag(true) ? widthOf(entry, entry["valueType"].id() == kSdkBool)
                                             : 0;
}

// Modular Avatar's menu items that set one parameter.
struct MenuChoices {
    int numbered = 0;  // Automatic values are 0 for the default, then 1, 2 and so on.
    bool needsNumber = false;
    bool isSynced = false;

    void add(const Yaml& item) {
        const float value = item["Control"]["value"].number();
        const bool isAutomatic = item["automaticValue"].flag();
        numbered += isAutomatic && !item["isDefault"].flag() ? 1 : 0;
        needsNumber |= isAutomatic ? numbered > 1 : value != 0 && value != 1;
        isSynced |= item["isSynced"].flag(true);
    }

    int bits() const { return !isSynced ? 0 : needsNumber ? kBitsOfNumber : 1; }
};

// VRCFury's features are listed one level deeper since Unity 2021.
const Yaml& furyFeatures(const Yaml& component) {
    const Yaml& references = component["references"];
    return references["RefIds"].key.empty() ? references : references["RefIds"];
}

// Older components have only a text that begins with the GUID.
std::string guidOfFuryAsset(const Yaml& asset) {
    const Reference reference = asset["objRef"].reference();
    std::string_view id = asset["id"].text;
    return reference ? reference.guid : lowerCase(takeUntil(id, '|'));
}

bool keepsItsName(const std::string& name, const Yaml& globals) {
    return std::ranges::any_of(globals, [&](const Yaml& rule) {
        const std::string_view text = rule.text;
        return text.ends_with('*') ? name.starts_with(text.substr(0, text.size() - 1))
                                   : name == text;
    });
}

class BitCount {
public:
    explicit BitCount(Project& project) : project_(project) {}

    void addOwn(const Yaml& list) {
        for (const Yaml& entry : list) {
            add(kShared, entry["name"].text, bitsOfSdkEntry(entry));
            declared_.insert(entry["name"].text);
        }
    }

    void addComponent(const Yaml& fields) {
        const std::string script = fields["m_Script"].reference().guid;
        if (script == unity::kModularParametersScript) {
            addModularParameters(fields["parameters"]);
        } else if (script == unity::kModularMenuItemScript) {
            addMenuItem(fields);
        } else if (script == unity::kVrcFuryScript) {
            for (const Yaml& feature : furyFeatures(fields)) {
                addFuryFeature(feature["type"]["class"].text, feature["data"]);
            }
        }
    }

    int total() const {
        int sum = 0;
        for (const auto& entry : bits_) {
            sum += entry.second;
        }
        for (const auto& [name, choices] : menuChoices_) {
            sum += name.first == kShared && declared_.contains(name.second) ? 0 : choices.bits();
        }
        return sum;
    }

private:
    // A name that a tool makes unique is counted for each owner, and any other once.
    using Owner = std::size_t;
    using Name = std::pair<Owner, std::string>;
    static constexpr Owner kShared = 0;

    Owner newOwner() { return ++owners_; }

    void add(Owner owner, const std::string& name, int bits) {
        // A new export takes the place of an earlier one.
        if (!name.empty() && !name.starts_with("Facewire/") && bits > 0) {
            bits_.emplace(Name(owner, name), bits);
        }
    }

    void addModularParameters(const Yaml& list) {
        const Owner component = newOwner();
        for (const Yaml& entry : list) {
            if (!entry["syncType"].flag() || entry["isPrefix"].flag()) {
                continue;
            }
            const std::string& name = entry["nameOrPrefix"].text;
            const std::string& remapped = entry["remapTo"].text;
            const std::string& finalName = remapped.empty() ? name : remapped;
            declared_.insert({name, finalName});
            if (!entry["localOnly"].flag()) {
                add(entry["internalParameter"].flag() ? component : kShared, finalName,
                    widthOf(entry, entry["syncType"].id() == kModularBool));
            }
        }
    }

    // An item gets a parameter unless it names one that is declared, or is a folder without one.
    void addMenuItem(const Yaml& item) {
        const Yaml& control = item["Control"];
        const std::string& name = control["parameter"]["name"].text;
        if (!name.empty() || control["type"].id() == kButton || control["type"].id() == kToggle) {
            menuChoices_[{name.empty() ? newOwner() : kShared, name}].add(item);
        }
    }

    void addFuryFeature(const std::string& kind, const Yaml& data) {
        const Owner feature = newOwner();
        if (kind == "Toggle") {
            const bool isGlobal =
                data["useGlobalParam"].flag() && !data["globalParam"].text.empty();
            add(isGlobal ? kShared : feature, isGlobal ? data["globalParam"].text : kind,
                data["slider"].flag() ? kBitsOfNumber : 1);
        } else if (kind == "FullController") {
            for (const Yaml& merged : data["prms"]) {
                addFuryList(feature, listOf(guidOfFuryAsset(merged["parameters"])),
                            data["globalParams"]);
            }
        }
    }

    void addFuryList(Owner feature, const Yaml& list, const Yaml& globals) {
        comparisons_ += list.children.size() * (1 + globals.children.size());
        if (comparisons_ > kMostComparisons) {
            return;
        }
        for (const Yaml& entry : list) {
            const std::string& name = entry["name"].text;
            add(keepsItsName(name, globals) ? kShared : feature, name, bitsOfSdkEntry(entry));
        }
    }

    const Yaml& listOf(const std::string& guid) {
        const auto [list, isNew] = lists_.try_emplace(guid);
        if (!isNew || guid.empty()) {
            return list->second;
        }
        try {
            if (const UnityFile* file = project_.file(guid, AssetKind::Data)) {
                list->second = file->fields(unity::kMainObjectOfAsset)["parameters"];
            } else {
                project_.note(
                    Phrase::tr("Some parameters that VRCFury adds are not in the "
                               "project, so the avatar may use more bits."));
            }
        } catch (const UserError& error) {
            project_.note(error.phrase());
        }
        return list->second;
    }

    Project& project_;
    std::map<Name, int> bits_;
    std::set<std::string> declared_;
    std::map<Name, MenuChoices> menuChoices_;
    Owner owners_ = kShared;
    std::map<std::string, Yaml> lists_;  // By GUID.
    std::size_t comparisons_ = 0;
};

}  // namespace

int countSyncedBits(const Yaml& own, const PrefabAvatar& avatar, Project& project) {
    BitCount bits(project);
    bits.addOwn(own);
    for (const ObjectId id : avatar.addOns) {
        bits.addComponent(avatar.objects.fieldsOf(id));
    }
    return bits.total();
}

}  // namespace facewire::project
