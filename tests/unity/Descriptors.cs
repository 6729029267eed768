// The avatar's descriptor for Upload.cs. It is read from these lines:
//     oldSdk
//     lipSync STYLE MESH SHAPE...
//     eyelids TYPE MESH BLINK UP DOWN      (the shapes' names, or - for none)
//     ownSet on|off MESH KEY SHAPE         (the key's number)
// It is written as a line "field PATH VALUE" for each value in it, however deep.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using VRC.SDK3.Avatars.Components;
using VRC.SDKBase;

static class Descriptors
{
    public static VRC_AvatarDescriptor Read(GameObject avatar, string[] lines)
    {
        if (lines.Contains("oldSdk"))
        {
            return new VRC_AvatarDescriptor();
        }
        var descriptor = new VRCAvatarDescriptor();
        foreach (string[] words in lines.Select(line => line.Split(' ')))
        {
            var renderer = avatar.transform.Find(words[2]).GetComponent<SkinnedMeshRenderer>();
            if (words[0] == "lipSync")
            {
                Enum.TryParse(words[1], out descriptor.lipSync);
                descriptor.VisemeSkinnedMesh = renderer;
                descriptor.VisemeBlendShapes = words.Skip(3).ToArray();
            }
            else if (words[0] == "eyelids")
            {
                descriptor.enableEyeLook = true;
                Enum.TryParse(words[1], out descriptor.customEyeLookSettings.eyelidType);
                descriptor.customEyeLookSettings.eyelidsSkinnedMesh = renderer;
                descriptor.customEyeLookSettings.eyelidsBlendshapes =
                    words.Skip(3).Select(renderer.sharedMesh.GetBlendShapeIndex).ToArray();
            }
            else
            {
                descriptor.enableFaceTracking = descriptor.useAllTrackingKeys = words[1] == "on";
                descriptor.faceTrackingMeshes = new List<SkinnedMeshRenderer> { renderer };
                descriptor.faceTrackingBlendshapesSetList =
                    new[] { SetOf(int.Parse(words[3]), words[4]) }.ToList();
            }
        }
        return descriptor;
    }

    public static void Write(TextWriter output, GameObject avatar) =>
        Write(output, "", avatar.GetComponent<VRC_AvatarDescriptor>());

    static VRCAvatarDescriptor.FaceTrackingBlendshapesSet SetOf(int key, string shape) =>
        new VRCAvatarDescriptor.FaceTrackingBlendshapesSet
        {
            setName = "Own",
            faceTrackingBlendshapeNames =
                Enumerable.Range(0, 102).Select(n => n == key ? shape : "").ToArray(),
            faceTrackingBlendshapeMultipliers = Enumerable.Repeat(1f, 102).ToArray(),
            visemeBlendshapeNames = Enumerable.Repeat("", 15).ToArray(),
            visemeBlendshapeMultipliers = Enumerable.Repeat(1f, 15).ToArray()
        };

    static void Write(TextWriter output, string path, object value)
    {
        var renderer = value as SkinnedMeshRenderer;
        if (renderer != null || value is IConvertible)
        {
            string text = renderer != null ? renderer.sharedMesh.name : value.ToString();
            output.WriteLine("field " + path.Substring(1) + " " + Uri.EscapeDataString(text));
        }
        else if (value is IList)
        {
            var list = (IList)value;
            Write(output, path + ".count", list.Count);
            for (int n = 0; n < list.Count; n++)
            {
                Write(output, path + "." + n, list[n]);
            }
        }
        else if (value != null)
        {
            foreach (var field in value.GetType().GetFields())
            {
                Write(output, path + "." + field.Name, field.GetValue(value));
            }
        }
    }
}
