// Facewire's build script. During an upload it adds the blendshapes that Facewire made to the
// upload's copy of the avatar, and may set that up for VRChat's own face tracking. It changes none
// of your own files. Every package has this same file, so that a project needs it only once.
using UnityEngine;
using VRC.SDKBase;
#if UNITY_EDITOR
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEditor;
using VRC.SDKBase.Editor.BuildPipeline;
#endif

namespace Facewire
{
    // The packages of all versions set these fields, so they must never change.
    [AddComponentMenu("Facewire/Facewire Build")]
    public class FacewireBuild : MonoBehaviour, IEditorOnly
    {
        public TextAsset data;
        public bool required;  // There is no plain face to fall back on.
    }

#if UNITY_EDITOR
    public class BuildStep : IVRCSDKPreprocessAvatarCallback
    {
        // Before Modular Avatar, VRCFury and the optimisers, which must see the new shapes.
        public int callbackOrder => -11500;

        public bool OnPreprocessAvatar(GameObject avatar)
        {
            foreach (FacewireBuild build in avatar.GetComponentsInChildren<FacewireBuild>(true))
            {
                var instructions = new Instructions { IsRequired = build.required };
                try
                {
                    instructions.Read(build.data);
                    NativeFace native = instructions.Steps.Count == 0
                        ? null : new NativeFace(avatar, instructions.Steps, instructions.Meshes);
                    var renderers = NewMeshes.Install(avatar, instructions);
                    native?.Install(renderers);
                }
                catch (Exception error)
                {
                    Doubt doubt = error as Doubt ?? new Doubt("of a " + error.GetType().Name);
                    string why = " this upload because " + doubt.Message;
                    if (instructions.IsRequired)
                    {
                        Debug.LogError("Facewire stops" + why);
                        EditorUtility.DisplayDialog("Facewire", "Facewire stops" + why, "OK");
                        return false;
                    }
                    Debug.LogWarning("Facewire leaves its made shapes out of" + why);
                }
            }
            return true;
        }
    }

    // Its message completes "because".
    class Doubt : Exception
    {
        public Doubt(string reason, string fix = "export the avatar from Facewire again")
            : base(reason + ", so " + fix + ".") { }
    }

    // One of the mesh's own blendshapes, by which its points are recognised.
    class Witness
    {
        public string Name;
        public float Longest;  // Of all its offsets.
    }

    class Point
    {
        public Vector3 Place;
        public Vector3[] Offsets;  // One for each witness.
    }

    class MadeShape
    {
        public string Name;
        public string CopyOf;  // Null unless it is a plain copy of one of the mesh's own.
        public readonly Dictionary<int, Vector3> Offsets = new Dictionary<int, Vector3>();
    }

    // A share of one blendshape in a new one, which is the sum of all that have its name.
    class Ingredient
    {
        public string Mix, Shape;
        public float Weight;
    }

    class MadeMesh
    {
        public string[] Paths;  // The first that the avatar has counts.
        public SkinnedMeshRenderer Renderer;  // In place of those.
        public bool IsGuessed;  // It may lack some of the ingredients.
        public float Radius;    // How far Unity's mesh compression may have moved a point.
        public int[] Anchors;   // Three points that are far apart and easy to recognise.
        public readonly List<Witness> Witnesses = new List<Witness>();
        public readonly List<Point> Points = new List<Point>();
        public readonly List<MadeShape> Shapes = new List<MadeShape>();
        public readonly List<Ingredient> Ingredients = new List<Ingredient>();
    }

    // The data file. Each line is a word and its values, and names are percent-encoded.
    class Instructions
    {
        const int Version = 2;

        public string Id;
        public bool IsRequired;
        public readonly List<MadeMesh> Meshes = new List<MadeMesh>();
        public readonly List<string[]> Steps = new List<string[]>();  // For NativeFace.

        public void Read(TextAsset data)
        {
            if (data == null)
            {
                throw new Doubt("its data file is missing");
            }
            Id = AssetDatabase.AssetPathToGUID(AssetDatabase.GetAssetPath(data));
            var lines = new StringReader(data.text);
            for (string line = lines.ReadLine(); line != "end"; line = lines.ReadLine())
            {
                if (line == null)
                {
                    throw new Doubt("its data file is cut short");
                }
                Follow(line.Split(' '));
            }
        }

        // Unknown words are skipped. A package that needs a newer script says so in its first line.
        void Follow(string[] words)
        {
            MadeMesh mesh = Meshes.LastOrDefault();
            switch (words[0])
            {
                case "facewire":
                    IsRequired |= words.Contains("required");
                    if (Index(words[1]) > Version)
                    {
                        throw new Doubt("an older Facewire package has replaced its script");
                    }
                    break;
                case "mesh":
                    Meshes.Add(new MadeMesh { Paths = words.Skip(1).Select(Text).ToArray() });
                    break;
                case "radius":
                    mesh.Radius = Number(words[1]);
                    break;
                case "witness":
                    mesh.Witnesses.Add(new Witness { Name = Text(words[1]), Longest = Number(words[2]) });
                    break;
                case "point":
                    mesh.Points.Add(new Point
                    {
                        Place = Vector(words, 1),
                        Offsets = mesh.Witnesses.Select((_, n) => Vector(words, 4 + 3 * n)).ToArray()
                    });
                    break;
                case "anchors":
                    mesh.Anchors = words.Skip(1).Select(Index).ToArray();
                    break;
                case "copy":
                    mesh.Shapes.Add(new MadeShape { Name = Text(words[1]), CopyOf = Text(words[2]) });
                    break;
                case "shape":
                    mesh.Shapes.Add(new MadeShape { Name = Text(words[1]) });
                    break;
                case "move":
                    mesh.Shapes.Last().Offsets.Add(Index(words[1]), Vector(words, 2));
                    break;
                case "guessed":
                    mesh.IsGuessed = true;
                    break;
                case "mix":
                    mesh.Ingredients.Add(new Ingredient
                        { Mix = Text(words[1]), Shape = Text(words[2]), Weight = Number(words[3]) });
                    break;
                case "needs": case "eyelid": case "fresh": case "field":
                case "swap": case "item": case "visemes": case "meshes":
                    Steps.Add(words.Select(Text).ToArray());
                    break;
            }
        }

        static string Text(string word) => Uri.UnescapeDataString(word);

        static int Index(string word) => int.Parse(word, CultureInfo.InvariantCulture);

        static float Number(string word) => float.Parse(word, CultureInfo.InvariantCulture);

        static Vector3 Vector(string[] words, int at) =>
            new Vector3(Number(words[at]), Number(words[at + 1]), Number(words[at + 2]));
    }

    // Makes a copy of each mesh with the new shapes after its own, whose numbers the descriptor uses.
    static class NewMeshes
    {
        const string Home = "Assets/FacewireBuild";
        const string Folder = "Generated";
        const float FullWeight = 100;

        // No renderer is changed until every mesh is ready.
        public static List<SkinnedMeshRenderer> Install(GameObject avatar, Instructions instructions)
        {
            var meshes = new Dictionary<SkinnedMeshRenderer, Mesh>();
            // A converter may have joined several meshes into one.
            foreach (var parts in instructions.Meshes.GroupBy(m => m.Renderer ?? RendererOf(avatar, m)))
            {
                meshes.Add(parts.Key, WithShapes(parts.Key.sharedMesh, parts));
            }
            int number = 0;
            foreach (Mesh mesh in meshes.Values)
            {
                Save(mesh, instructions.Id + "-" + number++);
            }
            foreach (var pair in meshes)
            {
                pair.Key.sharedMesh = pair.Value;
            }
            return meshes.Keys.ToList();
        }

        static SkinnedMeshRenderer RendererOf(GameObject avatar, MadeMesh made)
        {
            foreach (string path in made.Paths)
            {
                Transform place = avatar.transform.Find(path);
                var renderer = place == null ? null : place.GetComponent<SkinnedMeshRenderer>();
                if (renderer != null && renderer.sharedMesh != null)
                {
                    return renderer;
                }
            }
            throw new Doubt("the avatar has no mesh \"" + made.Paths[0] + "\"");
        }

        static Mesh WithShapes(Mesh own, IEnumerable<MadeMesh> parts)
        {
            var offsets = new Dictionary<string, Vector3[]>();
            var copies = new Dictionary<string, int>();
            foreach (MadeMesh made in parts)
            {
                Match match = made.Points.Count == 0 ? null : Search.Find(made, own);
                // The shapes are there already if a tool has run the build's steps before.
                foreach (MadeShape shape in made.Shapes.Where(s => own.GetBlendShapeIndex(s.Name) < 0))
                {
                    if (shape.CopyOf != null)
                    {
                        copies[shape.Name] = IndexOf(own, shape.CopyOf);
                        continue;
                    }
                    if (!offsets.ContainsKey(shape.Name))
                    {
                        offsets.Add(shape.Name, new Vector3[own.vertexCount]);
                    }
                    match.Place(shape, offsets[shape.Name]);
                }
            }
            Mesh mesh = UnityEngine.Object.Instantiate(own);
            mesh.name = own.name;
            foreach (var copy in copies)
            {
                CopyShape(own, copy.Value, mesh, copy.Key);
            }
            foreach (var shape in offsets)
            {
                mesh.AddBlendShapeFrame(shape.Key, FullWeight, shape.Value, null, null);
            }
            var mixes = parts.SelectMany(made => IngredientsOf(made, mesh)).ToLookup(one => one.Mix);
            foreach (var mix in mixes.Where(all => own.GetBlendShapeIndex(all.Key) < 0))
            {
                // Meshes that were joined have one shape of each name between them.
                AddMix(mesh, mix.Key, mix.GroupBy(one => one.Shape).Select(same => same.First()));
            }
            return mesh;
        }

        static IEnumerable<Ingredient> IngredientsOf(MadeMesh made, Mesh mesh)
        {
            var found = made.Ingredients.Where(one => mesh.GetBlendShapeIndex(one.Shape) >= 0);
            return made.IsGuessed && found.Any() ? found : made.Ingredients;
        }

        static void AddMix(Mesh mesh, string name, IEnumerable<Ingredient> ingredients)
        {
            var none = new Vector3[mesh.vertexCount];
            Vector3[][] sums = { none, none, none };  // Places, normals and tangents.
            Vector3[][] whole = sums.Select(sum => sum.ToArray()).ToArray();
            foreach (Ingredient one in ingredients)
            {
                int shape = IndexOf(mesh, one.Shape);
                int last = mesh.GetBlendShapeFrameCount(shape) - 1;
                mesh.GetBlendShapeFrameVertices(shape, last, whole[0], whole[1], whole[2]);
                float share = one.Weight * FullWeight / mesh.GetBlendShapeFrameWeight(shape, last);
                sums = sums.Zip(whole, (x, y) => x.Zip(y, (a, b) => a + b * share).ToArray()).ToArray();
            }
            mesh.AddBlendShapeFrame(name, FullWeight, sums[0], sums[1], sums[2]);
        }

        public static int IndexOf(Mesh mesh, string shape)
        {
            int index = mesh.GetBlendShapeIndex(shape);
            return index >= 0 ? index
                : throw new Doubt($"the mesh \"{mesh.name}\" has no blendshape \"{shape}\"");
        }

        static void CopyShape(Mesh from, int shape, Mesh to, string name)
        {
            var places = new Vector3[from.vertexCount];
            var normals = new Vector3[from.vertexCount];
            var tangents = new Vector3[from.vertexCount];
            for (int frame = 0; frame < from.GetBlendShapeFrameCount(shape); frame++)
            {
                from.GetBlendShapeFrameVertices(shape, frame, places, normals, tangents);
                float weight = from.GetBlendShapeFrameWeight(shape, frame);
                to.AddBlendShapeFrame(name, weight, places, normals, tangents);
            }
        }

        // An upload can hold only meshes that are assets. Each one replaces the last upload's.
        static void Save(Mesh mesh, string name)
        {
            if (!AssetDatabase.IsValidFolder(Home + "/" + Folder))
            {
                AssetDatabase.CreateFolder(Home, Folder);
            }
            AssetDatabase.CreateAsset(mesh, Home + "/" + Folder + "/" + name + ".asset");
        }
    }

    // Sets up VRChat's own face tracking. Fields and enums go by name, so that any SDK compiles it.
    class NativeFace
    {
        const string Sets = "faceTrackingBlendshapesSetList";
        const string Eyes = "customEyeLookSettings.";

        readonly object descriptor;
        readonly List<string[]> steps;
        readonly bool hasItsOwn;

        // This comes before the new meshes are made, and has a say in what goes into them.
        public NativeFace(GameObject avatar, List<string[]> steps, List<MadeMesh> meshes)
        {
            this.steps = steps;
            steps.FindAll(step => step[0] == "needs").ForEach(RequireVersion);
            descriptor = avatar.GetComponent<VRC_AvatarDescriptor>();
            hasItsOwn = (bool)Get(descriptor, "enableFaceTracking");
            if (hasItsOwn)
            {
                var moved = Items(Sets).SelectMany(set => Items("faceTrackingBlendshapeNames", set));
                meshes.ForEach(made => made.Ingredients.RemoveAll(one => moved.Contains(one.Shape)));
            }
            meshes.AddRange(steps.Where(step => step[0] == "eyelid").SelectMany(CopyOfEyelid));
        }

        public void Install(List<SkinnedMeshRenderer> renderers)
        {
            if (hasItsOwn && Items(Sets).Any(set => $"{Get(set, "setName")}".StartsWith("Facewire ")))
            {
                return;  // A tool has run the build's steps before.
            }
            object item = descriptor;
            foreach (string[] step in steps.Where(step => step[0] != "fresh" || !hasItsOwn))
            {
                if (step[0] == "field" || step[0] == "fresh")
                {
                    Set(item, step[1], type => ValueOf(type, step.Skip(2).ToArray()));
                }
                else if (step[0] == "swap" && Has(step[1], step[2]))
                {
                    Set(descriptor, step[1], type => ValueOf(type, step[3]));
                }
                else if (step[0] == "item")
                {
                    item = NewItemOf(step[1]);
                    Add(step[1], item, step[2]);
                }
                else if (step[0] == "visemes" && Has("lipSync", "VisemeBlendShape"))
                {
                    var names = (Array)Get(item, "visemeBlendshapeNames");
                    ((Array)Get(descriptor, "VisemeBlendShapes")).CopyTo(names, 0);
                    renderers.Add((SkinnedMeshRenderer)Get(descriptor, "VisemeSkinnedMesh"));
                }
                else if (step[0] == "meshes")
                {
                    var unlisted = renderers.Where(one => one != null).Except(Items(step[1])).ToList();
                    unlisted.ForEach(one => Add(step[1], one, step[2]));
                }
            }
        }

        // "needs PACKAGE VERSION TITLE". A package that the project lacks is in nobody's way.
        static void RequireVersion(string[] step)
        {
            string file = "Packages/" + step[1] + "/package.json";
            string has = Regex.Match(File.Exists(file) ? File.ReadAllText(file) : "",
                "\"version\"\\s*:\\s*\"(\\d+(\\.\\d+){2})").Groups[1].Value;
            if (has != "" && new Version(has) < new Version(step[2]))
            {
                throw new Doubt($"the project has {step[3]} {has}", $"update it to {step[2]} or later");
            }
        }

        // "eyelid NAME NUMBER". VRChat held that shape at 0 between blinks, and no longer will.
        IEnumerable<MadeMesh> CopyOfEyelid(string[] step)
        {
            var renderer = Get(descriptor, Eyes + "eyelidsSkinnedMesh") as SkinnedMeshRenderer;
            var shapes = Items(Eyes + "eyelidsBlendshapes").Cast<int>();
            int shape = shapes.Skip(int.Parse(step[2])).DefaultIfEmpty(-1).First();
            if (Has("enableEyeLook", "True") && Has(Eyes + "eyelidType", "Blendshapes") &&
                renderer != null && shape >= 0 && shape < renderer.sharedMesh.blendShapeCount)
            {
                renderer.SetBlendShapeWeight(shape, 0);
                var made = new MadeMesh { Renderer = renderer };
                string name = renderer.sharedMesh.GetBlendShapeName(shape);
                made.Ingredients.Add(new Ingredient { Mix = step[1], Shape = name, Weight = 1 });
                yield return made;
            }
        }

        bool Has(string path, string value) => Get(descriptor, path).ToString() == value;

        IEnumerable<object> Items(string list, object owner = null) =>
            (Get(owner ?? descriptor, list) as IList ?? new object[0]).OfType<object>();

        // Unity leaves no text and no array null, and the SDK may count on that.
        object NewItemOf(string list)
        {
            object item = ValueOf(FieldOf(descriptor, list).FieldType.GetGenericArguments()[0]);
            var unset = item.GetType().GetFields().Where(one => one.GetValue(item) == null).ToList();
            unset.ForEach(field => field.SetValue(item, ValueOf(field.FieldType)));
            return item;
        }

        void Add(string list, object item, string most)
        {
            Set(descriptor, list, type => Get(descriptor, list) ?? ValueOf(type));
            if (((IList)Get(descriptor, list)).Add(item) >= int.Parse(most))
            {
                throw new Doubt($"its {list} would have more than VRChat's {most} entries",
                                "remove some of the avatar's own, or export with the decoder");
            }
        }

        static FieldInfo FieldOf(object owner, string name) =>
            owner.GetType().GetField(name) ?? throw TooOld(name);

        static Doubt TooOld(string name) => new Doubt($"VRChat's SDK has no \"{name}\"", "update it");

        static object Get(object owner, string path) =>
            path.Split('.').Aggregate(owner, (inner, name) => FieldOf(inner, name).GetValue(inner));

        // A struct is a copy, so each one on the way is written back.
        static object Set(object owner, string path, Func<Type, object> valueOf)
        {
            string[] names = path.Split(new[] { '.' }, 2);
            FieldInfo field = FieldOf(owner, names[0]);
            field.SetValue(owner, names.Length == 1 ? valueOf(field.FieldType)
                                                    : Set(field.GetValue(owner), names[1], valueOf));
            return owner;
        }

        // With no word, an empty one. An array's words are its length and then each element's.
        static object ValueOf(Type type, params string[] words)
        {
            if (type.IsArray)
            {
                Type inner = type.GetElementType();
                Array all = Array.CreateInstance(inner, words.Any() ? int.Parse(words[0]) : 0);
                object element = ValueOf(inner, words.Skip(1).ToArray());
                Enumerable.Repeat(element, all.Length).ToArray().CopyTo(all, 0);
                return all;
            }
            return !words.Any() ? (type == typeof(string) ? "" : Activator.CreateInstance(type))
                : !type.IsEnum ? Convert.ChangeType(words[0], type, CultureInfo.InvariantCulture)
                : Enum.IsDefined(type, words[0]) ? Enum.Parse(type, words[0]) : throw TooOld(words[0]);
        }
    }

    // A 3 by 3 matrix, as its columns.
    struct Axes
    {
        public Vector3 X, Y, Z;

        public static Axes Outer(Vector3 column, Vector3 row) =>
            new Axes { X = column * row.x, Y = column * row.y, Z = column * row.z };

        // At right angles and of length 1: along one side of the triangle, across it, and out of it.
        public static Axes OfTriangle(Vector3 a, Vector3 b, Vector3 c)
        {
            Vector3 along = Unit(b - a);
            Vector3 outward = Unit(Vector3.Cross(along, c - a));
            return new Axes { X = along, Y = Vector3.Cross(outward, along), Z = outward };
        }

        public static Axes operator +(Axes a, Axes b) =>
            new Axes { X = a.X + b.X, Y = a.Y + b.Y, Z = a.Z + b.Z };

        public static Vector3 operator *(Axes a, Vector3 v) => a.X * v.x + a.Y * v.y + a.Z * v.z;

        // The matrix that takes each of `from`'s columns to this one's.
        public Axes Over(Axes from)
        {
            float volume = Vector3.Dot(from.X, Vector3.Cross(from.Y, from.Z));
            return Outer(X, Vector3.Cross(from.Y, from.Z) / volume) +
                   Outer(Y, Vector3.Cross(from.Z, from.X) / volume) +
                   Outer(Z, Vector3.Cross(from.X, from.Y) / volume);
        }

        // Unity's own gives 0 for a short vector, and some meshes are tiny.
        static Vector3 Unit(Vector3 v) => v / v.magnitude;
    }

    // Unity's vertices, brought to the size of the made points, in cells of the search's radius.
    class Vertices
    {
        public readonly float Scale;
        public readonly Vector3[] Places;
        public readonly Vector3[][] Offsets;  // For each witness.

        readonly float radius;
        readonly ILookup<long, int> cells;

        public Vertices(Vector3[] places, Vector3[][] offsets, float scale, float radius)
        {
            Scale = scale;
            Places = places.Select(place => place / scale).ToArray();
            Offsets = offsets.Select(all => all.Select(one => one / scale).ToArray()).ToArray();
            this.radius = radius;
            cells = Enumerable.Range(0, Places.Length).ToLookup(v => CellOf(Places[v], 0, 0, 0));
        }

        public IEnumerable<int> Near(Vector3 place)
        {
            for (int cell = 0; cell < 27; cell++)
            {
                foreach (int v in cells[CellOf(place, cell % 3 - 1, cell / 3 % 3 - 1, cell / 9 - 1)])
                {
                    if ((Places[v] - place).sqrMagnitude <= radius * radius)
                    {
                        yield return v;
                    }
                }
            }
        }

        long CellOf(Vector3 place, int x, int y, int z)
        {
            const long Row = 100003;
            return ((Step(place.x) + x) * Row + Step(place.y) + y) * Row + Step(place.z) + z;
        }

        long Step(float coordinate) => (long)Math.Floor(coordinate / radius);
    }

    // One way in which the made points may lie on Unity's vertices.
    class Match
    {
        // Compression leaves offsets exact, so they count for more than places.
        const float OffsetWeight = 9;
        const float OffsetTolerance = 0.05f;  // Of a witness's longest offset.
        const int Samples = 48;

        readonly MadeMesh made;
        readonly Vertices vertices;
        Axes turn;
        Vector3 shift;
        int[] pointOfVertex;

        // Lays the anchors on these three vertices.
        public Match(MadeMesh made, Vertices vertices, Vector3[] corners, bool mirrors)
        {
            this.made = made;
            this.vertices = vertices;
            Vector3[] anchors = made.Anchors.Select(n => made.Points[n].Place).ToArray();
            Axes theirs = Axes.OfTriangle(corners[0], corners[1], corners[2]);
            theirs.Z *= mirrors ? -1 : 1;
            turn = theirs.Over(Axes.OfTriangle(anchors[0], anchors[1], anchors[2]));
            shift = Mean(corners) - turn * Mean(anchors);
        }

        // Judged by a few of the points. It stops counting at `limit`.
        public float RoughMisfit(float limit)
        {
            float unmatched = 2 * made.Radius * made.Radius;
            int stride = 1 + made.Points.Count / Samples;
            float sum = 0;
            for (int n = 0; n < made.Points.Count && sum < limit; n += stride)
            {
                Point point = made.Points[n];
                int vertex = VertexOf(point);
                sum += vertex < 0 ? unmatched : Math.Min(unmatched, Misfit(point, vertex));
            }
            return sum;
        }

        // The least squares of all points that have a vertex. It leans a little on the last turn,
        // which decides where the points are flat.
        public void Refine()
        {
            var pairs = made.Points.Select(point => new { point, vertex = VertexOf(point) })
                .Where(pair => pair.vertex >= 0).ToArray();
            if (pairs.Length == 0)
            {
                return;
            }
            Vector3 from = Mean(pairs.Select(pair => pair.point.Place).ToArray());
            Vector3 to = Mean(pairs.Select(pair => vertices.Places[pair.vertex]).ToArray());
            Axes spread = new Axes(), together = new Axes();
            Action<Vector3, Vector3> add = (ours, theirs) =>
            {
                spread += Axes.Outer(ours / made.Radius, ours / made.Radius);
                together += Axes.Outer(theirs / made.Radius, ours / made.Radius);
            };
            foreach (var pair in pairs)
            {
                add(pair.point.Place - from, vertices.Places[pair.vertex] - to);
            }
            float lean = made.Radius * (float)Math.Sqrt(1e-3 * (spread.X.x + spread.Y.y + spread.Z.z));
            foreach (Vector3 axis in new[] { Vector3.right, Vector3.up, Vector3.forward })
            {
                add(axis * lean, turn * (axis * lean));
            }
            turn = together.Over(spread);
            shift = to - turn * from;
        }

        // Gives each vertex its likeliest point, and tells what share of the points has no vertex.
        public float Settle()
        {
            pointOfVertex = Enumerable.Repeat(-1, vertices.Places.Length).ToArray();
            float[] least = Enumerable.Repeat(float.PositiveInfinity, pointOfVertex.Length).ToArray();
            int missing = 0;
            for (int n = 0; n < made.Points.Count; n++)
            {
                Point point = made.Points[n];
                int[] near = Candidates(point).ToArray();
                missing += near.Length == 0 ? 1 : 0;
                foreach (int vertex in near.Where(v => Misfit(point, v) < least[v]))
                {
                    least[vertex] = Misfit(point, vertex);
                    pointOfVertex[vertex] = n;
                }
            }
            return (float)missing / made.Points.Count;
        }

        public void Place(MadeShape shape, Vector3[] offsets)
        {
            for (int vertex = 0; vertex < offsets.Length; vertex++)
            {
                if (shape.Offsets.TryGetValue(pointOfVertex[vertex], out Vector3 offset))
                {
                    offsets[vertex] = turn * offset * vertices.Scale;
                }
            }
        }

        IEnumerable<int> Candidates(Point point) =>
            vertices.Near(turn * point.Place + shift).Where(v => MovesAlike(point, v));

        bool MovesAlike(Point point, int vertex)
        {
            for (int n = 0; n < made.Witnesses.Count; n++)
            {
                if (Gap(point, vertex, n).magnitude > OffsetTolerance * made.Witnesses[n].Longest)
                {
                    return false;
                }
            }
            return true;
        }

        int VertexOf(Point point) =>
            Candidates(point).OrderBy(v => Misfit(point, v)).DefaultIfEmpty(-1).First();

        float Misfit(Point point, int vertex)
        {
            float sum = (turn * point.Place + shift - vertices.Places[vertex]).sqrMagnitude;
            for (int n = 0; n < made.Witnesses.Count; n++)
            {
                sum += OffsetWeight * Gap(point, vertex, n).sqrMagnitude;
            }
            return sum;
        }

        Vector3 Gap(Point point, int vertex, int witness) =>
            turn * point.Offsets[witness] - vertices.Offsets[witness][vertex];

        // Summed as distances from the first, since floats are coarse far from the origin.
        static Vector3 Mean(Vector3[] all) =>
            all[0] + all.Aggregate(Vector3.zero, (sum, one) => sum + (one - all[0])) / all.Length;
    }

    // Unity reorders and splits a model's points, and mirrors, turns and scales them. The witnesses'
    // lengths survive all that, and lead to the anchors.
    static class Search
    {
        const int MostCandidates = 24;
        const int MostTriangles = 1000;
        const int Refinements = 4;
        const float MostMissing = 0.01f;

        public static Match Find(MadeMesh made, Mesh mesh)
        {
            Vector3[] places = mesh.vertices;
            Vector3[][] offsets = made.Witnesses.Select(w => OffsetsOf(mesh, w.Name)).ToArray();
            // A symmetric face fits both ways, and Unity mirrors every model that it imports. So
            // the other way counts only where it alone fits, and fits wholly.
            foreach (bool mirrors in new[] { true, false })
            {
                // In a joined mesh, a witness's longest offset may be another part's.
                for (int n = 0; n < offsets.Length; n++)
                {
                    float scale = offsets[n].Max(one => one.magnitude) / made.Witnesses[n].Longest;
                    Match match = scale > 0
                        ? Best(made, new Vertices(places, offsets, scale, made.Radius), mirrors)
                        : null;
                    if (match != null && match.Settle() <= (mirrors ? MostMissing : 0))
                    {
                        return match;
                    }
                }
            }
            throw new Doubt("the mesh \"" + mesh.name + "\" has changed since the export");
        }

        static Vector3[] OffsetsOf(Mesh mesh, string name)
        {
            int shape = NewMeshes.IndexOf(mesh, name);
            var offsets = new Vector3[mesh.vertexCount];
            int last = mesh.GetBlendShapeFrameCount(shape) - 1;
            mesh.GetBlendShapeFrameVertices(shape, last, offsets, null, null);
            return offsets;
        }

        static Match Best(MadeMesh made, Vertices vertices, bool mirrors)
        {
            Match best = null;
            float least = float.PositiveInfinity;
            foreach (Vector3[] corners in Triangles(made, vertices))
            {
                var match = new Match(made, vertices, corners, mirrors);
                float misfit = match.RoughMisfit(least);
                if (misfit < least)
                {
                    best = match;
                    least = misfit;
                }
            }
            for (int round = 0; best != null && round < Refinements; round++)
            {
                best.Refine();
            }
            return best;
        }

        // Vertices that move as far as the anchors do, and lie as far apart. The likeliest first.
        static IEnumerable<Vector3[]> Triangles(MadeMesh made, Vertices vertices)
        {
            Point[] anchors = made.Anchors.Select(n => made.Points[n]).ToArray();
            Vector3[][] alike = anchors.Select(anchor => PlacesLike(anchor, vertices)).ToArray();
            Func<Vector3, Vector3, int, int, float> error = (a, b, i, j) =>
                Math.Abs((a - b).magnitude - (anchors[i].Place - anchors[j].Place).magnitude);
            Func<Vector3[], Func<Vector3, float>, IEnumerable<Vector3>> best = (all, errorOf) =>
                all.Where(one => errorOf(one) < 2 * made.Radius).OrderBy(errorOf).Take(MostCandidates);
            var sides = from a in alike[0] from b in best(alike[1], one => error(a, one, 0, 1))
                        orderby error(a, b, 0, 1) select new { a, b };
            return sides.SelectMany(side =>
                best(alike[2], c => Math.Max(error(side.a, c, 0, 2), error(side.b, c, 1, 2)))
                    .Select(c => new[] { side.a, side.b, c })).Take(MostTriangles);
        }

        // Teeth move in one piece, so any number of vertices may move just as the anchor does.
        static Vector3[] PlacesLike(Point anchor, Vertices vertices)
        {
            Func<int, float> difference = v => anchor.Offsets
                .Select((offset, n) => Math.Abs(offset.magnitude - vertices.Offsets[n][v].magnitude))
                .Sum();
            float rounding = anchor.Offsets.Sum(offset => offset.magnitude) / 1000;
            return Enumerable.Range(0, vertices.Places.Length).OrderBy(difference)
                .GroupBy(v => vertices.Places[v])
                .TakeWhile((same, n) => n < MostCandidates || difference(same.First()) < rounding)
                .Select(same => same.Key).ToArray();
        }
    }
#endif
}
