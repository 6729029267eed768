// Runs an upload's steps on an avatar that a file describes, and describes the result the same way:
//     Upload.exe AVATAR DATA TIMES DESCRIPTOR
// Lines are "mesh PATH", "vertex X Y Z", "shape NAME" and "offset VERTEX X Y Z". The result also
// has "asset PATH" after each mesh, "log TEXT", and "stopped" if a step has stopped the upload.
// Descriptors.cs has the lines of the descriptor. The project is the folder that AVATAR is in.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using UnityEngine;
using VRC.SDKBase.Editor.BuildPipeline;

static class Upload
{
    static void Main(string[] arguments)
    {
        GameObject avatar = ReadAvatar(File.ReadAllLines(arguments[0]));
        var data = new TextAsset { text = File.ReadAllText(arguments[1]), AssetPath = arguments[1] };
        Add(avatar, "Facewire", new Facewire.FacewireBuild { data = data });
        avatar.transform.Components.Add(Descriptors.Read(avatar, File.ReadAllLines(arguments[3])));
        Directory.SetCurrentDirectory(Path.GetDirectoryName(arguments[0]));

        // Many users' PCs write a half as 0,5.
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        bool goesOn = Enumerable.Range(0, int.Parse(arguments[2]))
            .All(_ => Steps().All(step => step.OnPreprocessAvatar(avatar)));
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;

        using (var output = new StreamWriter(Console.OpenStandardOutput()))
        {
            output.Write(goesOn ? "" : "stopped\n");
            Debug.Lines.ForEach(line => output.WriteLine("log " + Uri.EscapeDataString(line)));
            Descriptors.Write(output, avatar);
            foreach (var child in avatar.transform.Below)
            {
                WriteMesh(output, child.Key, child.Value.GetComponent<SkinnedMeshRenderer>());
            }
        }
    }

    // The SDK finds them by their interface.
    static IEnumerable<IVRCSDKPreprocessAvatarCallback> Steps() =>
        typeof(Upload).Assembly.GetTypes()
            .Where(type => type.IsClass && typeof(IVRCSDKPreprocessAvatarCallback).IsAssignableFrom(type))
            .Select(type => (IVRCSDKPreprocessAvatarCallback)Activator.CreateInstance(type));

    static void Add(GameObject avatar, string path, Component component)
    {
        avatar.transform.Below.Add(path, new Transform());
        avatar.transform.Below[path].Components.Add(component);
    }

    static GameObject ReadAvatar(string[] lines)
    {
        var avatar = new GameObject();
        var rows = new Queue<string[]>(lines.Select(line => line.Split(' ')));
        while (rows.Count > 0)
        {
            string path = Uri.UnescapeDataString(rows.Dequeue()[1]);
            var mesh = new Mesh(Take(rows, "vertex").Select(row => VectorOf(row, 1)).ToArray());
            foreach (string[] shape in Take(rows, "shape"))
            {
                var offsets = new Vector3[mesh.vertexCount];
                foreach (string[] row in Take(rows, "offset"))
                {
                    offsets[int.Parse(row[1])] = VectorOf(row, 2);
                }
                mesh.AddBlendShapeFrame(Uri.UnescapeDataString(shape[1]), 100, offsets, null, null);
            }
            mesh.name = path;
            mesh.AssetPath = "Assets/Model.fbx";
            Add(avatar, path, new SkinnedMeshRenderer { sharedMesh = mesh });
        }
        return avatar;
    }

    static IEnumerable<string[]> Take(Queue<string[]> rows, string word)
    {
        while (rows.Count > 0 && rows.Peek()[0] == word)
        {
            yield return rows.Dequeue();
        }
    }

    static Vector3 VectorOf(string[] row, int at)
    {
        float[] numbers =
            row.Skip(at).Select(word => float.Parse(word, CultureInfo.InvariantCulture)).ToArray();
        return new Vector3(numbers[0], numbers[1], numbers[2]);
    }

    static void WriteMesh(TextWriter output, string path, SkinnedMeshRenderer renderer)
    {
        if (renderer == null)
        {
            return;
        }
        Mesh mesh = renderer.sharedMesh;
        output.WriteLine("mesh " + Uri.EscapeDataString(path));
        output.WriteLine("asset " + Uri.EscapeDataString(mesh.AssetPath ?? ""));
        foreach (Vector3 place in mesh.vertices)
        {
            output.WriteLine("vertex " + Words(place));
        }
        var offsets = new Vector3[mesh.vertexCount];
        foreach (string name in mesh.ShapeNames)
        {
            output.WriteLine("shape " + Uri.EscapeDataString(name));
            mesh.GetBlendShapeFrameVertices(mesh.GetBlendShapeIndex(name), 0, offsets, null, null);
            for (int vertex = 0; vertex < offsets.Length; vertex++)
            {
                if (!offsets[vertex].Equals(Vector3.zero))
                {
                    output.WriteLine("offset " + vertex + " " + Words(offsets[vertex]));
                }
            }
        }
    }

    static string Words(Vector3 vector) => $"{vector.x:G9} {vector.y:G9} {vector.z:G9}";
}
